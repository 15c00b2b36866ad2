import type { View } from "@tapete/memory";
import { useState, type ReactNode } from "react";
import { showStage } from "../show-stage.js";
import { Board } from "./board.js";
import { useLiveMatch } from "./live-match.js";
import {
  flipped,
  isUnderWay,
  newMatch,
  PLAYERS,
  seat,
  setupOf,
  type Match,
  type Setup,
} from "./match.js";
import "./memory.css";
import { PICTURES } from "./pictures.js";
import { SetupForm } from "./setup-form.js";

export function MemoryScreen(): ReactNode {
  const { match, aside, isDamaged, update, replace } = useLiveMatch();
  const [wanted, setWanted] = useState<Setup>();
  const setup = wanted ?? setupOf(match);
  const { game, seats } = seat(match);
  const view = game.view();
  const undone = seats.beforeLastTurn();
  const opener = match.saved.moves.length === 0 ? seats.bot : undefined;

  function begin(next: Match, isShown = true): void {
    setWanted(undefined);
    replace(next);
    if (isShown) showStage();
  }
  function changeSetup(changed: Setup): void {
    // A game under way is given up only by "New game".
    if (isUnderWay(match)) setWanted(changed);
    // Choosing the players takes several steps, so then the form must stay under the finger.
    else begin(newMatch(changed), changed.size !== setup.size);
  }

  return (
    <main>
      <div className="intro">
        <h1>Memory</h1>
        <p>
          Turn over two cards. If they match, keep them and go again. Whoever ends with most cards
          wins.
        </p>
      </div>
      <div className="stage">
        <div className="picture felt">
          <ol className="scores" aria-label="Cards taken">
            {match.players.map((kind, player) => (
              <li
                key={player}
                aria-current={
                  view.finished ? view.winners.includes(player) : player === view.player
                }
              >
                <span>
                  Player {player + 1} <small>{PLAYERS[kind]}</small>
                </span>
                <strong>{view.scores[player]}</strong>
              </li>
            ))}
            {match.players.length === 1 && (
              <li>
                Turns <strong>{view.turns}</strong>
              </li>
            )}
          </ol>
          <Board
            key={setupOf(match).size}
            view={view}
            onFlip={seats.bot ? undefined : (position) => update(flipped(match, position))}
          />
          <p className={`news ${view.finished ? "result" : ""}`} role="status">
            {opener ? "Press “Start” when the players are chosen." : newsOf(view)}
          </p>
        </div>
        <div className="panel controls">
          <button
            aria-disabled={!undone}
            onClick={() => undone && update({ ...match, saved: undone })}
          >
            Undo my turn
          </button>
          {/* It stays once it is pressed, so that a second tap does not land on "New game". */}
          {match.players[0] !== "human" && (
            <button
              className="primary"
              aria-disabled={!opener}
              onClick={() => opener && update(flipped(match, opener.choose()))}
            >
              Start
            </button>
          )}
          <button className={opener ? "" : "primary"} onClick={() => begin(newMatch(setup))}>
            New game
          </button>
          <button aria-disabled={!aside[0]} onClick={() => aside[0] && begin(aside[0])}>
            Back to the last game
            {aside.length > 1 && <span aria-hidden> (1 of {aside.length})</span>}
          </button>
          {isDamaged && (
            <p className="fault" role="alert">
              The saved game was damaged, so this is a new one.
            </p>
          )}
        </div>
      </div>
      <div className="side">
        <section className="panel">
          <SetupForm setup={setup} onChange={changeSetup} />
          {JSON.stringify(setup) !== JSON.stringify(setupOf(match)) && (
            <p role="status">Press “New game” to play with your changes.</p>
          )}
        </section>
      </div>
    </main>
  );
}

function newsOf({ cells, taken, player, scores, turns, finished, winners }: View): string {
  if (finished) {
    if (scores.length === 1) return `Done in ${turns} turns!`;
    if (winners.length > 1)
      return `A draw between players ${winners.map((each) => each + 1).join(" and ")}.`;
    return `Player ${winners[0]! + 1} wins with ${Math.max(...scores)} cards!`;
  }
  const name = `Player ${player + 1}`;
  if (taken) return `${name} takes the ${PICTURES.get(taken.card)} pair, and goes again.`;
  const [first, second] = cells
    .flat()
    .flatMap((cell) => (cell.state === "up" ? [PICTURES.get(cell.card)] : []));
  if (second) return `The ${first} and the ${second} do not match. ${name} to play.`;
  return first ? `${name} turns over the ${first}…` : `${name} to play.`;
}
