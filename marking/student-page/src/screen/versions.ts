import type { PackedFile } from "@tapete/judge/lab";
import { scorePhrase, type Say } from "@tapete/judge/words";
import type { Version } from "../work/versions.js";
import type { Labels } from "./labels.js";
import { button, element } from "./layout.js";

const FEW_FILES = 2;

type Restore = (files: readonly PackedFile[], isWhole: boolean) => void;

/** Of a version with several files, each that differs from `now` can also be had alone. */
export function showVersions(
  versions: readonly Version[],
  starter: readonly PackedFile[],
  now: readonly PackedFile[],
  say: Say,
  labels: Labels,
  restore: Restore,
): void {
  const rowOf = (label: string, files: readonly PackedFile[]): HTMLElement => {
    const differing = files.filter(([path, text]) => new Map(now).get(path) !== text);
    const row = document.createElement("div");
    row.append(
      button(label, () => restore(files, true)),
      ...(files.length > 1 ? differing : []).map((file) =>
        button(labels.only(file[0]), () => restore([file], false)),
      ),
    );
    return row;
  };
  const rows = versions.map(({ time, score, files }) => {
    const words = [
      files.length <= FEW_FILES ? files.map(([path]) => path).join(", ") : labels.allFiles,
      time === undefined ? labels.latestEarlier : new Date(time).toLocaleString(say.lang),
      ...(score ? [say(scorePhrase(score))] : []),
    ];
    return rowOf(words.join(" · "), files);
  });
  element("versions").replaceChildren(...rows, rowOf(labels.starter, starter));
}
