// Two outputs may be the same value, written with a set or a dictionary in another order, or with a
// float that was rounded along another path.
import { isSameFloat } from "../../model/floats.js";

/** A string, a name, a number, a comma with its space, or any one character. */
const TOKEN =
  /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|[\p{L}_][\p{L}\p{N}_]*|-?\d[\d.]*(?:e[+-]?\d+)?|,\s*|[^]/gu;
const CLOSERS: Partial<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const DEEPEST = 100;

type Form = string | { readonly opener: string; readonly items: Form[][] };

export function differsOnlyInForm(want: string, got: string): boolean {
  if (!/[{.]|\de/.test(want)) return false;
  const [wanted, given] = [want, got].map((text) =>
    itemsOf((text.match(TOKEN) ?? []).reverse(), undefined, 0),
  );
  return areAlike(wanted!, given!);
}

/** Takes tokens from the end of `tokens`, up to `closer`. Each comma starts another item. */
function itemsOf(tokens: string[], closer: string | undefined, depth: number): Form[][] {
  const items: Form[][] = [[]];
  for (let token = tokens.pop(); token !== closer; token = tokens.pop()) {
    // A bracket that is never closed must not read the same as one that is.
    if (token === undefined) return [...items, []];
    const inner = depth < DEEPEST ? CLOSERS[token] : undefined;
    if (inner) items.at(-1)!.push({ opener: token, items: itemsOf(tokens, inner, depth + 1) });
    else if (token === ", " || (closer === "}" && token.startsWith(",\n"))) items.push([]);
    else items.at(-1)!.push(token);
  }
  return items;
}

function areAlike(wanted: Form[][], given: Form[][]): boolean {
  return wanted.length === given.length && wanted.every((item, at) => isSameItem(item, given[at]!));
}

function areAlikeInAnyOrder(wanted: Form[][], given: Form[][]): boolean {
  const left = [...given];
  const takeOut = (item: Form[]): boolean => {
    const at = left.findIndex((other) => isSameItem(unpadded(item), unpadded(other)));
    return at !== -1 && left.splice(at, 1).length === 1;
  };
  return wanted.length === given.length && wanted.every(takeOut);
}

/** Node writes a space inside each brace. */
function unpadded(item: Form[]): Form[] {
  const isText = (form: Form): boolean => typeof form !== "string" || form.trim() !== "";
  return item.slice(item.findIndex(isText), item.findLastIndex(isText) + 1);
}

function isSameItem(wanted: Form[], given: Form[]): boolean {
  return wanted.length === given.length && wanted.every((form, at) => isSameForm(form, given[at]!));
}

function isSameForm(wanted: Form, given: Form): boolean {
  if (typeof wanted === "string" || typeof given === "string") {
    if (wanted === given) return true;
    return typeof wanted === "string" && typeof given === "string" && isSameFloat(wanted, given);
  }
  if (wanted.opener !== given.opener) return false;
  return (wanted.opener === "{" ? areAlikeInAnyOrder : areAlike)(wanted.items, given.items);
}
