// An output as a row of words and numbers. Whatever else it holds is the gaps between them.

/** `01:05`, `1,005` and `10.0.0.1` are one number each. The minus of `10-5` is no sign. */
const TOKEN = /((?:(?<!\d)-)?\d+(?:[.,:/]\d+)*(?:[eE][+-]\d+)?|\p{L}[\p{L}\p{M}]*)/u;

export interface Token {
  readonly text: string;
  /** Its text, without letter case and accents. */
  readonly key: string;
  readonly isNumber: boolean;
  /** The spaces and symbols on each side of it. */
  readonly before: string;
  readonly after: string;
}

export function tokensOf(text: string): Token[] {
  // The tokens are at the odd places.
  const pieces = text.split(TOKEN);
  return pieces.flatMap((own, at) =>
    at % 2 === 0
      ? []
      : {
          text: own,
          key: own
            .normalize("NFD")
            .replace(/[\u0300-\u036f]/g, "")
            .toLowerCase(),
          isNumber: /\d/.test(own),
          before: pieces[at - 1]!,
          after: pieces[at + 1]!,
        },
  );
}

/** Whether the texts have the same gaps, and each pair of their tokens is equal or `isAlike`. */
export function agreeByToken(
  wanted: string,
  given: string,
  isAlike: (wanted: string, given: string) => boolean,
): boolean {
  const [ours, theirs] = [wanted.split(TOKEN), given.split(TOKEN)];
  return (
    ours.length === theirs.length &&
    ours.every((text, at) => text === theirs[at] || (at % 2 === 1 && isAlike(text, theirs[at]!)))
  );
}
