import { drawSeed, LARGEST_SEED } from "@tapete/input/seed";
import { useEffect, useState } from "react";

export const SCREENS = { solitaire: "Solitaire", memory: "Memory", squares: "Squares" } as const;

export type Screen = keyof typeof SCREENS;

/** What follows the `#` in the URL, as in `solitaire?seed=1`. */
interface Address {
  readonly screen: Screen;
  readonly seed: number;
  /** What was given for a seed and is none. The URL keeps the last good one. */
  readonly mistyped?: string;
}

/** State that follows the URL, and that the URL follows. The function takes a seed as it is typed. */
export function useAddress(): [Address, (seedText: string) => void] {
  const [address, setAddress] = useState(() => readHash({ screen: "solitaire", seed: drawSeed() }));

  useEffect(() => {
    const follow = (): void => setAddress(readHash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    // Every screen carries the seed, so that a reload anywhere keeps the deal.
    history.replaceState(null, "", `#${address.screen}?seed=${address.seed}`);
    document.title = `${SCREENS[address.screen]} · tapete`;
  }, [address]);

  return [address, (text) => setAddress(withSeed(address, text))];
}

/** Whatever the URL leaves out stays as it was. */
function readHash(before: Address): Address {
  const [name = "", query] = location.hash.slice(1).split("?");
  const screen = Object.hasOwn(SCREENS, name) ? (name as Screen) : before.screen;
  const text = new URLSearchParams(query).get("seed") ?? String(before.seed);
  return withSeed({ screen, seed: before.seed }, text);
}

function withSeed({ screen, seed }: Address, text: string): Address {
  const isSeed = /^\d+$/.test(text.trim()) && Number(text) <= LARGEST_SEED;
  return isSeed ? { screen, seed: Number(text) } : { screen, seed, mistyped: text };
}
