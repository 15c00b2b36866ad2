import type { Cell, Position, View } from "@tapete/memory";
import { useState, type CSSProperties, type KeyboardEvent, type ReactNode } from "react";
import { PICTURES } from "./pictures.js";

/** A cell, or a card of the pair just taken, which stays on show for a moment. */
type Shown = Cell | { readonly state: "taken"; readonly card: string };

interface Props {
  readonly view: View;
  /** Absent while it is a bot's turn. */
  readonly onFlip: ((position: Position) => void) | undefined;
}

/** The cards. Tab reaches one of them, and the arrow keys the others. */
export function Board({ view: { cells, taken }, onFlip }: Props): ReactNode {
  const [nfils, ncols] = [cells.length, cells[0]!.length];
  // The two cards of a miss can begin the next turn, even while they are on show.
  const isMissOnShow = cells.flat().filter(({ state }) => state === "up").length === 2;
  const [focused, setFocused] = useState(0);

  function moveFocus(event: KeyboardEvent): void {
    const offset = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ncols, ArrowDown: ncols }[event.key];
    if (offset === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + offset]?.focus();
  }

  return (
    <div className="board-room" style={{ "--nfils": nfils, "--ncols": ncols } as CSSProperties}>
      <div className="board" role="group" aria-label="Cards" onKeyDown={moveFocus}>
        {cells.flat().map((cell, index) => {
          const [f, c] = [Math.floor(index / ncols), index % ncols];
          const isTaken = taken?.positions.some((at) => at[0] === f && at[1] === c);
          const shown: Shown = taken && isTaken ? { state: "taken", card: taken.card } : cell;
          const isMissed = isMissOnShow && cell.state === "up";
          const canFlip = onFlip !== undefined && (cell.state === "down" || isMissed);
          return (
            <button
              key={index}
              className={shown.state}
              aria-label={`Row ${f + 1}, column ${c + 1}: ${nameOf(shown)}`}
              aria-disabled={!canFlip}
              tabIndex={index === focused ? 0 : -1}
              onFocus={() => setFocused(index)}
              // A double click that ends one turn must not begin the next.
              onClick={({ detail: clicks }) =>
                canFlip && !(isMissed && clicks > 1) && onFlip([f, c])
              }
            >
              <Sides card={"card" in shown ? shown.card : undefined} />
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** It keeps the last picture that it was given, which is still in sight as the card turns back. */
function Sides({ card }: { card: string | undefined }): ReactNode {
  const [picture, setPicture] = useState(card);
  if (card !== undefined && card !== picture) setPicture(card);
  return (
    <span className="sides" aria-hidden>
      <span className="back" />
      <span className="face">{picture}</span>
    </span>
  );
}

function nameOf(shown: Shown): string | undefined {
  if ("card" in shown) return PICTURES.get(shown.card);
  return shown.state === "down" ? "face down" : "empty";
}
