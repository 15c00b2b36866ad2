import { Solitario } from "@tapete/solitaire";
import { print } from "../terminal/output.js";
import { printable } from "../terminal/printable.js";
import { isInteractive, show } from "../terminal/screen.js";
import { deal, type DealOptions } from "./deal.js";
import { drawTable, plainNews, type Table } from "./table.js";
import { withContainers, type UnitOptions } from "./units.js";

export interface PlayOptions extends DealOptions, UnitOptions {}

const ESC = "\x1b";

export async function play(options: PlayOptions): Promise<void> {
  const { baraja, seed } = await deal(options);
  const source = printable(seed === null ? `deck ${options.deck}` : `seed ${seed}`);
  const units = printable(`${options.queue} queue, ${options.stack} stacks`);

  await withContainers(options, async ({ containers, withinTimeLimit }) => {
    const game = new Solitario(baraja, containers);
    let table: Table = { source, units, ...game.snapshot() };
    const step = (): void => {
      table = { source, units, last: game.step(), ...game.snapshot() };
    };

    if (isInteractive()) {
      return show({
        draw: (window) => drawTable(table, window),
        press: () => withinTimeLimit(step),
        get finished() {
          return game.finished;
        },
      });
    }

    print(`Solitaire: ${source}, ${units}`, "", game.toString());
    for await (const keys of process.stdin.setEncoding("utf8") as AsyncIterable<string>) {
      for (const key of keys) {
        if (key === ESC) return;
        step();
        print("", game.toString(), ...plainNews(table));
        if (game.finished) return;
      }
    }
  });
}
