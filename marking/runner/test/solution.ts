import { readdirSync, readFileSync } from "node:fs";

/** A correct hand-in, by file name. */
export function solution(lab) {
  const folder = new URL(`../../../labs/${lab}/solution/`, import.meta.url);
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
  );
}

/** The files, with each pair of `changes` made once in one of them. A change must find its text. */
export function edited(files, name, ...changes) {
  let text = files[name];
  for (let at = 0; at < changes.length; at += 2) {
    const next = text.replace(changes[at], changes[at + 1]);
    if (next === text) throw new Error(`${name} has no ${changes[at]}`);
    text = next;
  }
  return { ...files, [name]: text };
}
