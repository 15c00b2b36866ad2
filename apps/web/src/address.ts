import { drawSeed } from "@tapete/input/seed";
import { useEffect, useState } from "react";

export const SCREENS = { solitaire: "Solitaire", memory: "Memory", squares: "Squares" } as const;

export type Screen = keyof typeof SCREENS;

/** What follows the `#` in the URL, as in `solitaire?seed=1`. The seed is as it was typed. */
interface Address {
  readonly screen: Screen;
  readonly seed: string;
}

/** State that follows the URL, and that the URL follows. */
export function useAddress(): [Address, (address: Address) => void] {
  const [address, setAddress] = useState(() =>
    readHash({ screen: "solitaire", seed: String(drawSeed()) }),
  );

  useEffect(() => {
    const follow = (): void => setAddress(readHash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useEffect(() => {
    const { screen, seed } = address;
    const query = screen === "solitaire" ? `?${new URLSearchParams({ seed }).toString()}` : "";
    history.replaceState(null, "", `#${screen}${query}`);
    document.title = `${SCREENS[screen]} · tapete`;
  }, [address]);

  return [address, setAddress];
}

/** Whatever the URL leaves out stays as it was. */
function readHash(before: Address): Address {
  const [name = "", query] = location.hash.slice(1).split("?");
  return {
    screen: Object.hasOwn(SCREENS, name) ? (name as Screen) : before.screen,
    seed: new URLSearchParams(query).get("seed") ?? before.seed,
  };
}
