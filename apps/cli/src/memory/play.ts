import { dealBoard, parseBoard } from "@tapete/memory";
import { parseSmallFile } from "../files.js";
import { seeded } from "../random.js";
import { isInteractive, show } from "../terminal/screen.js";
import { Match } from "./match.js";
import { playPiped } from "./piped.js";
import { parsePlayers } from "./players.js";
import { MemoryScene } from "./scene.js";
import { withinLimit, type Size } from "./size.js";

export interface PlayOptions {
  readonly size: Size;
  readonly board?: string;
  readonly players: string;
  readonly seed?: number;
}

export async function play(options: PlayOptions): Promise<void> {
  const kinds = parsePlayers(options.players);
  const chance = seeded(options.seed);
  const board =
    options.board === undefined
      ? dealBoard(options.size.nfils, options.size.ncols, chance.random)
      : await parseSmallFile(options.board, (text) => withinLimit(parseBoard(text)));
  const match = new Match(board, kinds, chance);
  await (isInteractive() ? show(new MemoryScene(match)) : playPiped(match));
}
