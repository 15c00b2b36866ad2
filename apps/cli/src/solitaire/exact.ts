import { exact as distributionOf, type DeckSize } from "@tapete/solitaire";
import { grouped, print, printJson } from "@tapete/terminal";
import { fractionText, fractionValue } from "./fraction.js";
import { exactHistogram } from "./histogram.js";

export interface ExactOptions extends DeckSize {
  readonly json?: boolean;
}

export function exact(options: ExactOptions): void {
  const distribution = distributionOf(options);
  if (options.json) return printJson(distribution);
  const { min, max, outcomes } = distribution;
  const mean = fractionText(distribution.mean);
  const variance = fractionText(distribution.variance);
  print(
    "Cards examined, over every deal",
    "",
    `Mean      ${mean}`,
    `Variance  ${variance} (standard deviation ${Math.sqrt(fractionValue(distribution.variance)).toFixed(2)})`,
    `Range     ${min} (ordered deck) to ${max} (reversed deck)`,
    `Outcomes  ${grouped(outcomes)}`,
    "",
    ...exactHistogram(distribution),
  );
}
