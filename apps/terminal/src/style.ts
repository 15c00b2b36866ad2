import { styleText } from "node:util";

export type Style = Extract<Parameters<typeof styleText>[0], string>;

/** Styles text for standard output. It stays plain in a pipe, and under `NO_COLOR`. */
export function paint(text: string, ...styles: readonly Style[]): string {
  // One style a call: given a list, some versions of Node skip the check on the stream.
  return styles.reduce((styled, style) => styleText(style, styled), text);
}
