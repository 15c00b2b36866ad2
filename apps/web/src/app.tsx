import { Activity, type ReactNode } from "react";
import { SCREENS, useAddress, type Screen } from "./address.js";
import { MemoryScreen } from "./memory/memory-screen.js";
import { ScreenGuard } from "./screen-guard.js";
import { SolitaireScreen } from "./solitaire/solitaire-screen.js";
import { SquaresScreen } from "./squares/squares-screen.js";

export function App(): ReactNode {
  const [{ screen, seed, mistyped }, setSeedText] = useAddress();
  const screens: Record<Screen, ReactNode> = {
    solitaire: <SolitaireScreen seed={seed} mistyped={mistyped} onSeedText={setSeedText} />,
    memory: <MemoryScreen />,
    squares: <SquaresScreen />,
  };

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
      {Object.entries(screens).map(([name, content]) => (
        // A hidden screen keeps its state, while its timers and its keys are switched off.
        <Activity key={name} mode={name === screen ? "visible" : "hidden"}>
          <ScreenGuard>{content}</ScreenGuard>
        </Activity>
      ))}
    </>
  );
}
