// A student's own files on their page, with line numbers and each faulty line marked.
import type { Place } from "../../model/outcome/outcome.js";
import type { Source } from "../../model/source.js";
import { linesOf } from "../../model/text.js";
import type { Say } from "../catalogue.js";
import type { PartFeedback } from "../feedback.js";
import { markup, type Html } from "./html.js";

/** For all of a page's files, so that a class's feedback.zip stays small enough to upload. */
const MOST_BYTES = 256 * 2 ** 10;

export class Listings {
  readonly #places: readonly Place[];
  readonly #shown: Source[] = [];
  readonly #leftOut: Source[] = [];

  /** On a page with many students' files, each has a `prefix` for its ids, and less `room`. */
  constructor(
    sources: readonly Source[],
    parts: readonly PartFeedback[],
    private readonly prefix = "",
    room = MOST_BYTES,
  ) {
    this.#places = parts.flatMap(({ diagnoses }) =>
      diagnoses.flatMap(({ fault }) => fault.place ?? []),
    );
    const faulty = sources.filter((source) => this.#faultyLines(source).size > 0);
    const hasOriginals = sources.some(({ isCopy }) => !isCopy);
    const others = sources.filter(({ isCopy }) => !isCopy || !hasOriginals);
    for (const source of new Set([...faulty, ...others])) {
      const fits = source.bytes.length <= room;
      (fits ? this.#shown : this.#leftOut).push(source);
      if (fits) room -= source.bytes.length;
    }
  }

  /** The id of a faulty line, if its file is shown. */
  anchorOf({ file, line }: Pick<Place, "file" | "line">): string | undefined {
    const at = this.#shown.findIndex(({ path }) => path === file);
    return at === -1 ? undefined : `${this.prefix}file${at + 1}-line${line}`;
  }

  html(say: Say): Html {
    return markup`${this.#shown.map((source) => this.#listing(source))}
${this.#leftOut.map(({ path }) => markup`<p class="quiet">${say({ kind: "tooLongToShow", path })}</p>`)}`;
  }

  #listing(source: Source): Html {
    const faulty = this.#faultyLines(source);
    const texts = linesOf(source.text.trimEnd());
    // A compiler may blame the end of the file, past its last line of code.
    const length = Math.max(texts.length, ...faulty);
    const lines = Array.from({ length }, (_, index) => {
      const line = index + 1;
      const numbered = markup`<i>${line}</i>${texts[index]}`;
      return faulty.has(line)
        ? markup`<mark id="${this.anchorOf({ file: source.path, line })}">${numbered}</mark>`
        : markup`<span>${numbered}</span>`;
    });
    const isOpen = faulty.size > 0 || this.#shown.length === 1 || this.prefix !== "";
    return markup`<details${isOpen && " open"}><summary>${source.path}</summary>
<div class="listing">${lines}</div></details>`;
  }

  #faultyLines({ path, text }: Source): Set<number> {
    const lines = this.#places.filter(({ file }) => file === path).map(({ line }) => line);
    return new Set(lines.filter((line) => line <= linesOf(text).length + 1));
  }
}
