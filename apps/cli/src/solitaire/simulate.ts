import { seeded } from "@tapete/input/seed";
import { exact, simulate as playGames, type DeckSize } from "@tapete/solitaire";
import { counted, print, printJson, withProgress } from "@tapete/terminal";
import { fractionValue } from "./fraction.js";
import { simulatedHistogram } from "./histogram.js";
import { withContainers, type UnitOptions } from "./units.js";

export interface SimulateOptions extends DeckSize, UnitOptions {
  readonly games: number;
  readonly seed?: number;
  readonly engine: "queue" | "formula";
  readonly json?: boolean;
}

export async function simulate(options: SimulateOptions): Promise<void> {
  const { games, suits, ranks } = options;
  const { seed, random } = seeded(options.seed);
  const result = await withContainers(options, ({ containers }) => {
    const engine = options.engine === "formula" ? "formula" : containers;
    return withProgress(games, "games", (onProgress) =>
      playGames({ games, suits, ranks, engine, random, onProgress }),
    );
  });

  const { total, mean, sd, low, high, min, max } = result;
  if (options.json) {
    const counts = Object.fromEntries(result.counts);
    return printJson({ seed, games, total, mean, sd, min, max, counts });
  }
  const distribution = exact(options);
  const interval =
    games === 1
      ? "one game gives no interval"
      : `95% interval ${low.toFixed(2)} to ${high.toFixed(2)}`;
  print(
    `Cards examined in ${counted(games, "game")}, seed ${seed}`,
    "",
    `Mean        ${mean.toFixed(2)} (${interval})`,
    `Exact mean  ${fractionValue(distribution.mean)}`,
    `Range       ${min} to ${max} (standard deviation ${sd.toFixed(2)})`,
    "",
    ...simulatedHistogram(result, distribution),
  );
}
