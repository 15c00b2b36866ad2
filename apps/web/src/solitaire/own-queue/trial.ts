import type { Carta } from "@tapete/card-adt";
import { CHECK_IDS, type CheckResult } from "@tapete/card-adt/testing";
import { useEffect, useState } from "react";
import type { Recording } from "../recording.js";
import type { Job, Report } from "./worker.js";
import QueueWorker from "./worker.js?worker&inline";

/** How far somebody's queue has got through the kit's checks, and then through a game. */
export interface Trial {
  readonly isRunning: boolean;
  readonly results: readonly CheckResult[];
  readonly recording?: Recording;
  /** Why it got no further. */
  readonly fault?: string;
}

/** How long the worker may go without a report. */
const PATIENCE_SECONDS = 5;
const QUEUE_CHECKS = CHECK_IDS.filter((id) => id.startsWith("queue."));
const IDLE: Trial = { isRunning: false, results: [] };

/** Tries a module's source on a deal, and again whenever either changes. */
export function useTrial(source: string | undefined, baraja: readonly Carta[]): Trial {
  const [trial, setTrial] = useState(IDLE);
  useEffect(() => {
    if (source === undefined) return undefined;
    return startTrial({ source, baraja }, setTrial);
  }, [source, baraja]);
  return trial;
}

/** Returns a function that ends the worker. */
function startTrial(job: Job, onChange: (trial: Trial) => void): () => void {
  const worker = new QueueWorker();
  let results: CheckResult[] = [];
  let timer: number;

  function stop(): void {
    clearTimeout(timer);
    worker.terminate();
  }
  function end(outcome: Pick<Trial, "recording" | "fault">): void {
    stop();
    onChange({ isRunning: false, results, ...outcome });
  }
  function waitFor(stage: string): void {
    const fault = `It was stopped after ${PATIENCE_SECONDS} s ${stage}. Does a loop never end?`;
    clearTimeout(timer);
    timer = setTimeout(() => end({ fault }), PATIENCE_SECONDS * 1000);
    onChange({ isRunning: true, results });
  }

  worker.onerror = ({ message }) => end({ fault: message || "This browser could not run it." });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.kind === "played") return end({ recording: data.recording });
    if (data.kind === "refused") return end({ fault: data.fault });
    if (data.kind === "checked") results = [...results, data.result];
    const check = QUEUE_CHECKS[results.length];
    waitFor(check ? `in the check ${check}` : "in the game");
  };
  worker.postMessage(job);
  waitFor("while loading");
  return stop;
}
