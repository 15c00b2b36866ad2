// Moodle keeps names and comments as HTML.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const SIGNS: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: "\u00A0" };

export function escaped(text: string): string {
  return text.replace(/[&<>]/g, (sign) => ENTITIES[sign]!);
}

/** Reads the entities that a worksheet may still hold. Any other, as in `p = &sum;`, was typed. */
export function unescaped(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|nbsp)|#(\d{2,4}));/g,
    (_, name?: string, code?: string) =>
      name === undefined ? String.fromCharCode(Number(code)) : SIGNS[name]!,
  );
}
