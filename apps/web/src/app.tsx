import { Activity, type ReactNode } from "react";
import { SCREENS, useAddress, type Screen } from "./address.js";
import { MemoryScreen } from "./memory/memory-screen.js";
import { SolitaireScreen } from "./solitaire/solitaire-screen.js";
import { SquaresScreen } from "./squares/squares-screen.js";

export function App(): ReactNode {
  const [{ screen, seed, mistyped }, setSeedText] = useAddress();
  // A hidden screen keeps its state, while its timers and its keys are switched off.
  const modeOf = (name: Screen): "visible" | "hidden" => (name === screen ? "visible" : "hidden");

  return (
    <>
      <header>
        <span className="brand">tapete</span>
        <nav aria-label="Exercises">
          {Object.entries(SCREENS).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={name === screen && "page"}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <Activity mode={modeOf("solitaire")}>
        <SolitaireScreen seed={seed} mistyped={mistyped} onSeedText={setSeedText} />
      </Activity>
      <Activity mode={modeOf("memory")}>
        <MemoryScreen />
      </Activity>
      <Activity mode={modeOf("squares")}>
        <SquaresScreen />
      </Activity>
    </>
  );
}
