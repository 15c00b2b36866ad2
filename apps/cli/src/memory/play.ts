import { dealBoard, parseBoard } from "@tapete/memory";
import { parseSmallFile } from "../files.js";
import { isInteractive, show } from "../terminal/screen.js";
import { playPiped } from "./piped.js";
import { parsePlayers } from "./players.js";
import { startRound, type Round } from "./round.js";
import { MemoryScene } from "./scene.js";
import { withinLimit, type Size } from "./size.js";

export interface PlayOptions {
  readonly size: Size;
  readonly board?: string;
  readonly players: string;
  readonly seed?: number;
}

export async function play({ size, ...options }: PlayOptions): Promise<void> {
  const kinds = parsePlayers(options.players);
  const board =
    options.board === undefined
      ? undefined
      : await parseSmallFile(options.board, (text) => withinLimit(parseBoard(text)));
  const start = (seed: number | undefined): Round =>
    startRound((random) => board ?? dealBoard(size.nfils, size.ncols, random), kinds, seed);
  const round = start(options.seed);
  await (isInteractive() ? show(new MemoryScene(round, start)) : playPiped(round));
}
