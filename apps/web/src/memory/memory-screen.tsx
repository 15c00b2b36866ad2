import type { Position, View } from "@tapete/memory";
import { useEffect, useState, type ReactNode } from "react";
import { readStored, store } from "../stored.js";
import { Board } from "./board.js";
import {
  FIRST_SETUP,
  newMatch,
  PLAYERS,
  readMatch,
  seat,
  setupOf,
  type Match,
  type Setup,
} from "./match.js";
import "./memory.css";
import { PICTURES } from "./pictures.js";
import { SetupForm } from "./setup-form.js";

/** How long a turn's two cards stay on show, and how long a bot takes over a flip. */
const [SHOW_MS, THINK_MS] = [1300, 700];

export function MemoryScreen(): ReactNode {
  const [opened] = useState(openStored);
  const [match, setMatch] = useState(opened.match);
  const [setup, setSetup] = useState(() => setupOf(match));
  const { game, seats } = seat(match);
  const view = game.view();
  const undone = seats.beforeLastTurn();

  useEffect(() => {
    store("memory", JSON.stringify(match));
    const next = byItself(match);
    if (next === undefined) return undefined;
    const timer = setTimeout(() => setMatch(next.match), next.after);
    return () => clearTimeout(timer);
  }, [match]);

  function changeSetup(changed: Setup): void {
    setSetup(changed);
    // A game under way is given up only by "New game".
    if (match.saved.moves.length === 0 || view.finished) setMatch(newMatch(changed));
  }

  return (
    <main>
      <div className="intro">
        <h1>Memory</h1>
        <p>
          Turn over two cards. If they match, keep them and go again. Whoever ends with most cards
          wins.
        </p>
        {opened.wasDamaged && match === opened.match && (
          <p className="fault" role="alert">
            The saved game was damaged, so this is a new one.
          </p>
        )}
      </div>
      <div className="stage">
        <div className="felt">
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
          </ol>
          <Board
            key={setupOf(match).size}
            view={view}
            onFlip={seats.bot ? undefined : (position) => setMatch(flipped(match, position))}
          />
          <p className={`news ${view.finished ? "result" : ""}`} role="status">
            {newsOf(view)}
          </p>
        </div>
      </div>
      <div className="side">
        <div className="panel">
          <div className="choice">
            <button
              aria-disabled={!undone}
              onClick={() => undone && setMatch({ ...match, saved: undone })}
            >
              Undo my turn
            </button>
            <button className="primary" onClick={() => setMatch(newMatch(setup))}>
              New game
            </button>
          </div>
          {JSON.stringify(setup) !== JSON.stringify(setupOf(match)) && (
            <p role="status">Press “New game” to play with your changes.</p>
          )}
        </div>
        <section className="panel">
          <SetupForm setup={setup} onChange={changeSetup} />
        </section>
      </div>
    </main>
  );
}

function openStored(): { match: Match; wasDamaged: boolean } {
  const text = readStored("memory");
  const match = text === null ? undefined : readMatch(text);
  return { match: match ?? newMatch(FIRST_SETUP), wasDamaged: text !== null && !match };
}

function flipped(match: Match, position: Position): Match {
  const { game } = seat(match);
  game.flip(position);
  return { ...match, saved: game.toJSON() };
}

/** What happens next with no click: a turn's cards go out of sight, or a bot flips one. */
function byItself(match: Match): { match: Match; after: number } | undefined {
  const { game, seats } = seat(match);
  game.hideMiss();
  const saved = game.toJSON();
  if (saved.hidden !== match.saved.hidden) return { match: { ...match, saved }, after: SHOW_MS };
  return seats.bot && { match: flipped(match, seats.bot.choose()), after: THINK_MS };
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
