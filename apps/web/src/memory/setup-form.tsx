import type { ReactNode } from "react";
import { Choice } from "../choice.js";
import { PLAYERS, SIZES, type Player, type Setup } from "./match.js";

const COUNTS = Object.fromEntries(["1", "2", "3", "4"].map((count) => [count, count]));

interface Props {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function SetupForm({ setup: { size, players }, onChange }: Props): ReactNode {
  const seat = (players: readonly Player[]): void => onChange({ size, players });
  return (
    <>
      <h2>Board</h2>
      <Choice
        label="Rows and columns"
        options={SIZES}
        chosen={size}
        onChoose={(size) => onChange({ size, players })}
      />
      <h2>Players</h2>
      <Choice
        label="Number of players"
        options={COUNTS}
        chosen={String(players.length)}
        onChoose={(count) =>
          seat(Array.from({ length: Number(count) }, (_, at) => players[at] ?? "human"))
        }
      />
      {players.map((player, at) => (
        <div key={at} className="row seat">
          <label htmlFor={`player-${at}`}>Player {at + 1}</label>
          <select
            id={`player-${at}`}
            value={player}
            onChange={({ target }) => seat(players.with(at, target.value as Player))}
          >
            {Object.entries(PLAYERS).map(([kind, name]) => (
              <option key={kind} value={kind}>
                {name}
              </option>
            ))}
          </select>
        </div>
      ))}
      <p className="quiet">
        A random bot remembers nothing, a forgetful one the last few cards, and a perfect one all of
        them. An expert also avoids turning over new cards that would help its rival.
      </p>
    </>
  );
}
