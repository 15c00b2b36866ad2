import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { useAside } from "../aside.js";
import { useStored } from "../stored.js";
import {
  FIRST_SETUP,
  flipped,
  isUnderWay,
  newMatch,
  readMatch,
  seat,
  type Match,
} from "./match.js";

/** The match that the browser keeps, in which the bots take their turns. */
interface LiveMatch {
  readonly match: Match;
  /** The matches that were left unfinished, with the next to go back to first. */
  readonly aside: readonly Match[];
  /** Whether what is stored cannot be read. It is left as it is until somebody plays. */
  readonly isDamaged: boolean;
  readonly update: (match: Match) => void;
  /** Plays another match, and sets this one aside if it is under way. */
  readonly replace: (match: Match) => void;
}

/** How long a turn's two cards stay on show, and how long a bot takes over a flip. */
const [SHOW_MS, THINK_MS] = [1300, 700];

export function useLiveMatch(): LiveMatch {
  const [text, store] = useStored("memory");
  const [asideTexts, storeAside] = useAside("memory");
  const stored = useMemo(() => readMatch(text ?? ""), [text]);
  const aside = asideTexts.flatMap((each) => readMatch(each) ?? []);
  const [first] = useState(() => newMatch(FIRST_SETUP));
  const match = stored ?? first;
  const written = useRef<string>(undefined);

  function update(next: Match): void {
    written.current = JSON.stringify(next);
    store(written.current);
  }
  function replace(next: Match): void {
    const left = isUnderWay(match) ? [match] : [];
    // On going back, the match that is left goes last, so that each comes round in its turn.
    const all = next === aside[0] ? [...aside.slice(1), ...left] : [...left, ...aside];
    storeAside(all.map((each) => JSON.stringify(each)));
    update(next);
  }

  const moveOn = useEffectEvent(update);
  useEffect(() => {
    const next = byItself(match);
    if (next === undefined) return undefined;
    // The tab that made the last move goes first, so that two tabs do not both flip for a bot.
    const delay = written.current === text ? next.after : 2 * next.after;
    const timer = setTimeout(() => moveOn(next.match), delay);
    return () => clearTimeout(timer);
  }, [match, text]);

  return { match, aside, isDamaged: text !== null && !stored, update, replace };
}

/** What happens next with no click: a turn's cards go out of sight, or a bot flips one. */
function byItself(match: Match): { match: Match; after: number } | undefined {
  // Until the first flip, the players may still be being chosen.
  if (match.saved.moves.length === 0) return undefined;
  const { game, seats } = seat(match);
  game.hideMiss();
  const saved = game.toJSON();
  if (saved.hidden !== match.saved.hidden) return { match: { ...match, saved }, after: SHOW_MS };
  return seats.bot && { match: flipped(match, seats.bot.choose()), after: THINK_MS };
}
