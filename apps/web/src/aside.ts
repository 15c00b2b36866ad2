import { useStored } from "./stored.js";

/** Neither code nor JSON holds this character, so one text stored by itself is a list of one. */
const SEPARATOR = "\0";

/** Texts that have been set aside, latest first, and a way to store others in their place. */
export function useAside(name: string): [string[], (texts: readonly string[]) => void] {
  const [text, store] = useStored(`${name}.aside`);
  const texts = text ? text.split(SEPARATOR) : [];
  return [texts, (all) => store([...new Set(all)].join(SEPARATOR))];
}
