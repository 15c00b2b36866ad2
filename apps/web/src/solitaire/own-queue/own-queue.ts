import type { Carta } from "@tapete/card-adt";
import { useMemo, useState } from "react";
import { useStored } from "../../stored.js";
import EXAMPLE from "./example.js?raw";
import { useTrial, type Trial } from "./trial.js";

/** The code in the editor, and what is known of it. */
export interface OwnQueue {
  readonly source: string;
  readonly trial: Trial | undefined;
  /** Whether the trial is of this code, and not of what it was before an edit. */
  readonly isCurrent: boolean;
  readonly edit: (source: string) => void;
  readonly check: () => void;
}

/** Code that has been checked is tried again on each new deal, until it is edited. */
export function useOwnQueue(baraja: readonly Carta[], isChosen: boolean): OwnQueue {
  const [stored, edit] = useStored("queue");
  const source = stored ?? EXAMPLE;
  // It is an object so that each press is a new job, even on the same code.
  const [asked, setAsked] = useState<{ source: string }>();
  const job = useMemo(() => asked && { ...asked, baraja }, [asked, baraja]);
  const isCurrent = asked?.source === source;
  const trial = useTrial(isChosen && isCurrent ? job : undefined);
  return { source, trial, isCurrent, edit, check: () => setAsked({ source }) };
}
