import { CHECK_IDS, type CheckResult } from "@tapete/card-adt/testing";
import { useEffect, useState } from "react";
import type { Recording } from "../recording.js";
import type { RingResult } from "./ring-check.js";
import type { Job, Report } from "./worker.js";
import QueueWorker from "./worker.js?worker&inline";

/** How far somebody's queue has got through the kit's checks, and then through a game. */
export interface Trial {
  readonly isRunning: boolean;
  readonly results: readonly CheckResult[];
  readonly ring?: RingResult;
  readonly recording?: Recording;
  /** Why it got no further. */
  readonly fault?: string;
}

export const QUEUE_CHECKS = CHECK_IDS.filter((id) => id.startsWith("queue."));

/** How long the worker may go without a report. */
const PATIENCE_SECONDS = 5;
const BEGUN: Trial = { isRunning: true, results: [] };

/** Does each job once. Between jobs it gives the trial of the last one, if that had ended. */
export function useTrial(job: Job | undefined): Trial | undefined {
  const [latest, setLatest] = useState<{ job: Job; trial: Trial }>();
  const ended = latest?.trial.isRunning === false ? latest : undefined;
  const pending = job === ended?.job ? undefined : job;
  useEffect(
    () => pending && startTrial(pending, (trial) => setLatest({ job: pending, trial })),
    [pending],
  );
  if (pending === undefined) return ended?.trial;
  return latest?.job === pending ? latest.trial : BEGUN;
}

/** Returns a function that ends the worker. */
function startTrial(job: Job, onChange: (trial: Trial) => void): () => void {
  const worker = new QueueWorker();
  let trial = BEGUN;
  let timer: number;

  function stop(): void {
    clearTimeout(timer);
    worker.terminate();
  }
  function end(outcome: Pick<Trial, "recording" | "fault">): void {
    stop();
    onChange({ ...trial, isRunning: false, ...outcome });
  }
  function waitFor(stage: string): void {
    const fault = `It was stopped after ${PATIENCE_SECONDS} s ${stage}. Is it very slow, or does a loop never end?`;
    clearTimeout(timer);
    timer = setTimeout(() => end({ fault }), PATIENCE_SECONDS * 1000);
    onChange(trial);
  }

  worker.onerror = ({ message }) => end({ fault: message || "This browser could not run it." });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.kind === "played") return end({ recording: data.recording });
    if (data.kind === "refused") return end({ fault: data.fault });
    if (data.kind === "checked") trial = { ...trial, results: [...trial.results, data.result] };
    if (data.kind === "looked") trial = { ...trial, ring: data.ring };
    const check = QUEUE_CHECKS[trial.results.length];
    waitFor(check ? `in the check ${check}` : "after the checks");
  };
  worker.postMessage(job);
  waitFor("while loading");
  return stop;
}
