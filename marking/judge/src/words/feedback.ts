// What a student is told of a mark, exercise by exercise. A terminal and a page each draw it.
import type { Doubt } from "../model/outcome/doubt.js";
import type { Note } from "../model/outcome/note.js";
import type { Fault } from "../model/outcome/outcome.js";
import type { AdjustedMark } from "../score/adjustment.js";
import { isHeldBack, type Mark, type Part, type Range } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import { diagnosesOf, type Diagnosis } from "./diagnoses.js";
import type { Phrase } from "./phrase.js";

export interface Feedback {
  /** Those about no part in particular. */
  readonly notes: readonly string[];
  readonly parts: readonly PartFeedback[];
}

export interface PartFeedback {
  readonly part: Part;
  readonly state: "passed" | "faults" | "review" | "missing" | "starter";
  /** Its name and its points and, if there is no work, why. That line is then all there is to say. */
  readonly heading: string;
  /** Each may set the work's output beside the solution's. */
  readonly doubts: readonly { readonly text: string; readonly shown: Fault | undefined }[];
  readonly diagnoses: readonly Diagnosis[];
  readonly notes: readonly string[];
}

type AnyMark = Mark & Partial<Pick<AdjustedMark, "status">>;

export function feedbackOf(mark: AnyMark, say: Say): Feedback {
  const diagnoses = diagnosesOf(mark);
  const notes = mark.notes.filter(({ kind }) => kind !== "passedInRetry");
  const ownerOf = (note: Note): Part | undefined => {
    const path = "path" in note ? note.path : "place" in note ? note.place.file : undefined;
    const owners = mark.parts.filter(({ sources }) => sources.some((each) => each.path === path));
    return owners.length === 1 ? owners[0] : undefined;
  };
  const parts = mark.parts.map((part): PartFeedback => {
    const { id, share, points, absence, results, isByLecturer } = part;
    const heading = say({ kind: "partPoints", part: id, ...points, maximum: 10 * share });
    const isAbsent = absence !== undefined && !isByLecturer;
    return {
      part,
      state: stateOf(part, isAbsent),
      heading: isAbsent ? `${heading}. ${say(absence)}` : heading,
      doubts: mark.status === "marked" ? [] : doubtsOf(part, say),
      diagnoses: absence ? [] : diagnoses.filter(({ check }) => results.includes(check)),
      notes: [
        ...heldNotes([part], say),
        ...notes.filter((note) => ownerOf(note) === part).map(say),
      ],
    };
  });
  return { notes: notes.filter((note) => !ownerOf(note)).map(say), parts };
}

/** The same mark for its lecturer, from whom nothing is hidden. */
export function revealed<M extends Mark>(mark: M): M {
  const parts = mark.parts.map((part) => ({
    ...part,
    results: part.results.map((result) => ({ ...result, ...("whole" in result && result.whole) })),
  }));
  return { ...mark, parts, results: parts.flatMap(({ results }) => results) };
}

/** While some check is under review, a person is told the range, and not the score of the rest. */
export function scoreLine(range: Range, { results }: Mark): Phrase {
  return results.length === 0
    ? { kind: "nothingToCheck" }
    : { kind: "scoreLine", score: scorePhrase(range) };
}

export function scorePhrase({ least, most }: Range): Phrase {
  return least === most
    ? { kind: "outOf", score: most, maximum: 10 }
    : { kind: "scoreRange", least, most };
}

/** A sentence for each distinct doubt. */
export function reviewNotes(parts: readonly Part[], say: Say): string[] {
  return [...new Set(parts.flatMap((part) => doubtsOf(part, say)).map(({ text }) => text))];
}

/** Why a part earns less than its checks add up to. */
export function heldNotes(parts: readonly Part[], say: Say): string[] {
  return parts
    .filter(({ results, isByLecturer }) => !isByLecturer && isHeldBack(results))
    .map(({ id, results }) => {
      const essential = results.filter((each) => each.isEssential && each.status === "failed");
      return say({ kind: "heldBack", part: id, titles: essential.map(({ title }) => say(title)) });
    });
}

function stateOf({ absence, isInDoubt, score }: Part, isAbsent: boolean): PartFeedback["state"] {
  if (isAbsent) return absence?.kind === "notHandedIn" ? "missing" : "starter";
  return isInDoubt ? "review" : (score ?? 10) === 10 ? "passed" : "faults";
}

/** Of those that read alike, only the first. */
function doubtsOf({ id, results, isInDoubt }: Part, say: Say): PartFeedback["doubts"] {
  if (!isInDoubt) return [];
  const doubts: Doubt[] = results.flatMap((each) => (each.status === "review" ? each.doubt : []));
  if (results.length === 0) doubts.push({ kind: "unmarkedPart", part: id });
  const texts = doubts.map((doubt) => say({ kind: "toReview", doubt }));
  return doubts
    .map((doubt, at) => ({ text: texts[at]!, shown: "shown" in doubt ? doubt.shown : undefined }))
    .filter(({ text }, at) => texts.indexOf(text) === at);
}
