/** Control characters, the marks that reorder the text around them, and spaces of no width. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069\u200b\u2060\ufeff]/gu;

/** Spells out whatever a terminal would obey, so that a user's text stays one line of text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
