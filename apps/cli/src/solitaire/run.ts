import { formatCard, formatDeck, Solitario } from "@tapete/solitaire";
import { print, printJson } from "@tapete/terminal";
import { deal, type DealOptions } from "./deal.js";
import { withContainers, type UnitOptions } from "./units.js";

export interface RunOptions extends DealOptions, UnitOptions {
  readonly json?: boolean;
}

export async function run(options: RunOptions): Promise<void> {
  const { baraja, seed } = await deal(options);
  await withContainers(options, ({ containers }) => {
    // Only a seed that the user does not know gets a line, so the rest compares with `diff`.
    if (!options.json && seed !== null && options.seed === undefined) print(`Seed ${seed}`);
    const game = new Solitario(baraja, containers);
    if (options.json) {
      const examined = game.finish();
      return printJson({ seed, deck: formatDeck(baraja), examined, stacked: game.stacked });
    }
    while (!game.finished) {
      const { card, action } = game.step();
      print(`${formatCard(card)} ${action} (examined ${game.examined}, stacked ${game.stacked})`);
    }
  });
}
