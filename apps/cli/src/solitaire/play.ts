import { drawStorage } from "@tapete/card-adt/storage";
import { print, printable } from "@tapete/terminal";
import { isInteractive, show, type Scheduled } from "../terminal/screen.js";
import { deal, type DealOptions } from "./deal.js";
import { drawFrame, HIDDEN, plainNews } from "./frame.js";
import { Round } from "./round.js";
import { withContainers, type UnitOptions } from "./units.js";

export interface PlayOptions extends DealOptions, UnitOptions {
  readonly slots?: boolean;
  readonly auto?: boolean;
}

const ESC = "\x1b";
/** With `--auto`, in milliseconds: time to read the rule, to see a card land, and to see one go back. */
const PAUSES = { start: 3000, stacked: 700, requeued: 250 } as const;

export async function play({
  slots = false,
  auto = false,
  ...options
}: PlayOptions): Promise<void> {
  const { baraja, seed } = await deal(options);
  const source = printable(seed === null ? `deck ${options.deck}` : `seed ${seed}`);
  const names = printable(`${options.queue} queue, ${options.stack} stacks`);

  await withContainers(options, (units) => {
    const round = new Round(baraja, units, slots);
    if (!isInteractive()) return playPiped(round, `Solitaire: ${source}, ${names}`, auto);

    let scheduled: Scheduled | undefined;
    function schedule(): void {
      if (auto)
        scheduled = { milliseconds: PAUSES[round.state.last?.action ?? "start"], run: step };
    }
    function step(): void {
      round.step();
      schedule();
    }
    schedule();
    return show({
      draw: (window) => drawFrame({ source, names, ...round.state }, window),
      press: step,
      get scheduled() {
        return scheduled;
      },
      get finished() {
        return round.state.finished;
      },
    });
  });
}

/** In plain text, with each character of the input for a key, or with none and no pause. */
async function playPiped(round: Round, title: string, isAuto: boolean): Promise<void> {
  function printFrame(): void {
    const { storage, examined, stacked } = round.state;
    const table = storage
      ? [
          ...drawStorage(storage, 80, 3).map(printable),
          `Examined: ${examined}  Stacked: ${stacked}`,
        ]
      : [...(storage === null ? [HIDDEN] : []), round.text()];
    print("", ...table, ...plainNews(round.state));
  }

  print(title);
  printFrame();
  const input = isAuto
    ? [endlessKeys()]
    : (process.stdin.setEncoding("utf8") as AsyncIterable<string>);
  for await (const keys of input) {
    for (const key of keys) {
      if (key === ESC) return;
      round.step();
      printFrame();
      if (round.state.finished) return;
    }
  }
}

function* endlessKeys(): Iterable<string> {
  for (;;) yield " ";
}
