// The English catalogue.
import {
  MEMORY_LIMIT_MIB,
  OUTPUT_LIMIT_MIB,
  WRITING_LIMIT_MIB,
  type End,
} from "../model/limits.js";
import type { ContainerCheck } from "../model/outcome/containers.js";
import type { Place } from "../model/outcome/outcome.js";
import { sayingWith, type Catalogue } from "./catalogue.js";

const TITLES: Record<ContainerCheck, string> = {
  empty: "removing from an empty one changes nothing",
  order: "keeps its order through any 7 adds and removals",
  fill: "holds its capacity",
  refill: "fills again once drained",
  wrap: "keeps working after many items have passed through",
  full: "refuses an item when full, and loses nothing",
  circular: "is circular: its array does not grow, and a removal moves nothing",
  independent: "two of them share nothing",
  isEmpty: "says rightly whether it is empty",
  peek: "peek shows the next item",
  falsy: 'stores 0, "" and false',
  identity: "gives back the very object that it was given",
  create: "is created rightly in a record that holds rubbish",
  new: "works when a new node holds rubbish",
  dispose: "uses no node after its Dispose",
  leak: "gives every removed node to Dispose",
  range: "has no range error",
  results: "returns the agreed results, when full or empty too",
};

const STACK_OVERFLOW = "the stack overflowed. Does a function call itself?";
const RUN_TIME_ERRORS: Partial<Record<number, string>> = {
  106: "it read something that is not a number",
  200: "a division by zero",
  201: "an index or a value is out of its range",
  202: STACK_OVERFLOW,
  203: "the heap is full",
  204: "a node was given to Dispose twice, or is no node",
  215: "an arithmetic overflow",
  216: "it followed a pointer that is Nil, was never set, or leads to a disposed node",
};

export const ENGLISH: Catalogue = {
  // Headings and labels.
  labHeading: ({ lab }) => `The ${lab} lab`,
  scoreLine: ({ score }, say) => `Score: ${say(score)}`,
  scoreRange: ({ least, most }) =>
    `from ${least.toFixed(2)} to ${most.toFixed(2)} of 10, until it is reviewed`,
  heldBack: ({ part, titles }) =>
    `${part} earns at most half of its points, since it fails what is essential: ${titles.join("; ")}.`,
  outOf: ({ score, maximum }) => `${score.toFixed(2)} of ${maximum}`,
  inMoodle: (grade, say) => `In Moodle, that is ${say({ ...grade, kind: "outOf" })}.`,
  awaitsLecturer: () => "Your lecturer will look at what could not be judged.",
  // A doubt may start with a file's name, so its case is left alone.
  toReview: ({ doubt }, say) => `To review: ${say(doubt)}.`,
  tally: ({ passed, review, total }) =>
    `${passed} of ${total} checks passed${review > 0 ? `, ${review} to review` : ""}`,
  partPoints: ({ part, least, most, maximum }) =>
    `${part}: ${least < most ? `from ${least.toFixed(2)} to ` : ""}${most.toFixed(2)} of ${maximum.toFixed(2)}`,
  notHandedIn: ({ file, nearMiss }) =>
    `${file} was not handed in.${nearMiss ? ` Is ${nearMiss} meant to be it?` : ""}`,
  stillStarter: ({ file, line }) => `${file} is not written yet${line ? `, at line ${line}` : ""}.`,
  nothingToCheck: () => "There is nothing to check here: all the tests of this lab are hidden.",
  chargedOnce: ({ count }) =>
    `${count} more ${count === 1 ? "check needs" : "checks need"} this fixed too, but you lose points for it only once.`,
  printedLabel: () => "It printed",
  failedCheck: ({ title }) => `Failed: ${title}`,
  failsMany: ({ count }) => `One fault that fails ${count} checks`,
  alsoFails: ({ count }) => `${count} more ${count === 1 ? "check fails" : "checks fail"} too.`,
  expectedLabel: () => "Expected",
  gotLabel: () => "Got",
  place: ({ file, line }) => `${file}, line ${line}`,
  insideIt: () => "Inside it",
  slots: ({ first, length }) =>
    length === 0 ? "no slots" : `slots ${first} to ${first + length - 1}`,
  compilerWarns: ({ text }) => `The compiler's warning: ${text}`,
  result: ({ status }) => status,
  yourFiles: () => "Your files",
  tooLongToShow: ({ path }) => `${path} is too long to show.`,
  checkedWith: ({ interpreter }) => `Checked with ${interpreter}.`,
  wrote: ({ path }) => `Wrote ${path}`,
  fillItIn: () => "In that folder, fill it in, and check it with: tapete lab check .",
  starterUnwritten: () => "is not written yet",
  starterProgram: () => "Write your program here.",
  starterPassed: () => "All the examples passed.",

  // What the lecturer changed, and notes. Each is a sentence.
  markedByHand: ({ part, score, share }) =>
    `The lecturer gave ${part} ${score.toFixed(2)} of 10. It is ${+(100 * share).toFixed(1)}% of the score.`,
  scoreSet: ({ score, was }) =>
    `The lecturer set the score to ${score.toFixed(2)}.${was === null ? "" : ` The checks gave ${was.toFixed(2)}.`}`,
  pointsAdded: ({ points }) =>
    `The lecturer ${points < 0 ? "took off" : "added"} ${Math.abs(points).toFixed(2)} points.`,
  commented: ({ text }) => `The lecturer's comment: ${text}`,
  takenFor: ({ path, name }) => `${path} is taken for ${name}.`,
  notLookedAt: ({ obstacle }, say) => `Not looked at: ${say(obstacle)}.`,
  nothingHandedIn: ({ others }) =>
    `No file of this lab was handed in${others && `, only ${others}`}.`,
  replacesEarlier: () => "This hand-in replaces an earlier one.",
  takenFromEarlier: ({ path }) => `${path} is taken from an earlier hand-in.`,
  leftToLecturer: ({ part }) => `${part} is marked by hand, and is left out of this score.`,
  givenFileChanged: ({ path }) => `${path} is not as it was handed out, so ours was used.`,
  onlyHandout: () =>
    "Only the examples that were handed out are checked here, so your real mark may differ.",
  passedInRetry: ({ ids, waitsOn }) =>
    `${ids.join(", ")} passed only with the lab's code in place of the faulty code of ${waitsOn.join(", ")}. That fault is charged once.`,
  statementSkipped: ({ place, cause }, say) =>
    `${place.file}, line ${place.line} was skipped: ${say(cause).replace(/(?<![?.])$/, ".")}`,
  noRandomize: ({ path }) => `${path} never calls Randomize, so it deals the same game each time.`,
  failsOnOwnUnit: ({ path, unit }) =>
    `${path} fails on your ${unit}, which is right, and plays on ours, which has room for one more card and disposes of no node. Does it enqueue a card before it dequeues it, or empty a copy of a linked queue?`,
  lastBlockLeftOut: ({ path }) => `The test code at the end of ${path} was left out.`,

  // Titles and steps.
  withInput: ({ input }) => `with the input ${input}`,
  hiddenExample: () => "a hidden example",
  forbids: ({ names }) => `does without ${names.join(", ")}`,
  wording: () => "has the very words, capitals and punctuation that are asked for",
  runProgram: ({ command }) => `Run ${command}`,
  containerCheck: ({ check }) => TITLES[check],
  gameCheck: ({ check, cards }) =>
    ({
      deal: `deals ${cards} different cards into the queue`,
      shuffle: "shuffles them",
      rule: "stacks the right cards, in the right order",
      step: "makes one step a key",
      escape: "ends on ESC",
      end: "ends with the game",
      shows: "shows the queue, the tops and both counters after each key",
    })[check],
  frame: ({ program, which }) =>
    which === "faulty" ? `${program}'s frame at the fault` : `${program}'s ${which} frame`,
  repeated: ({ period, times, lastAdd }) => {
    const what = period === 1 ? "like it" : `rounds of those ${period} calls`;
    return `… ${times} more ${what}${lastAdd ? `, up to ${lastAdd}` : ""}`;
  },
  runGame: ({ program, deal }) =>
    `Run ${program}${deal.length > 0 ? `, which deals ${deal.join(" ")} …` : ""}`,
  pressKeys: ({ count }) => `Press ${keysText(count)}`,

  // What follows "expected:".
  toGive: ({ text }) => text,
  toWork: () => "it to work",
  toLoad: ({ file }) => `${file} to load`,
  toCompile: ({ file }) => `${file} to compile`,
  toExport: ({ name }) => `a JavaScript or TypeScript file that exports ${name}`,
  toExist: ({ file }) => `a file ${file}`,
  toRaise: ({ text }) => `it to raise ${text}`,
  toAvoid: ({ names }) => `no use of ${names.join(", ")}`,
  toPass: () => "the test to pass",
  toPrintNoMore: () => "no more output",
  toGiveBlankLine: () => "an empty line",
  toAsk: ({ prompt, line }) => `it to ask “${prompt}”, and read ${line || "an empty line"}`,
  toDelete: ({ file }) => `${file} to be deleted`,
  toWrite: ({ file, line, text }) =>
    text === undefined
      ? `${file} to end before line ${line}`
      : `line ${line} of ${file} to be: ${text}`,
  toReturn: () => "it to return",
  toCreate: ({ container }) => `a new ${container}`,
  toGiveItem: ({ result, item }) => `${result}, with x = ${item}`,
  toRefuse: ({ refusal }, say) => `${say(refusal)} from one of these, once it is full`,
  toUseArray: () => "items in a fixed array",
  toKeepSlots: () => "every other item to stay in its slot",
  toWrap: () => "the slot after the last one to be the first",
  toFreeNodes: () => "the heap as it was when it was created",
  toLeaveDisposed: () => "no use of a node after its Dispose",
  toStayInRange: () => "no range error",
  despiteUnset: ({ expected }, say) =>
    `${say(expected)}, whatever a result or variable holds before it is set`,
  toDeal: ({ count }) => `${count} different cards in the queue`,
  toShuffle: () => "a shuffled deck",
  toStack: ({ card, isFirst }) => `${card} to be stacked ${isFirst ? "first" : "next"}`,
  toStackAfter: ({ card, keys, previous }) =>
    `${card} to be stacked ${keysText(keys)} after ${previous}`,
  toWaitForKey: () => "the first step to wait for a key",
  toShowTable: () => "the queue, the top of each pile and both counters on the screen",
  toShowDeal: () => "the whole queue on the screen, before the first step",
  toShowCards: ({ cards }) => `the whole queue on the screen, with ${cards.join(", ")}`,
  toShowTop: ({ card }) => `${card} on the screen, as the top of its pile`,
  toShowCounter: ({ counter, value }) =>
    `${value} on the screen, as the number of cards ${counter}`,
  toEndWithGame: () => "the program to end once the last card is stacked",
  toEndOnEscape: ({ key }) => `the program to end once ESC is pressed, as key ${key}`,
  toUseUnit: ({ units }) => `a program that uses ${units.join(" or ")}`,

  // What follows "got:".
  gave: ({ text }) => text,
  error: ({ text }) => text,
  ended: ({ end }) => `it ${endingText(end)}`,
  missingName: ({ owner = "the work", ...name }) => hasNo(owner, name),
  gaveNothing: () => "nothing. Is a return missing?",
  gaveUnasked: ({ text }) => `${text}, where it should return nothing`,
  gaveLookAlike: ({ text }) => `${text}\n(· is a space, → a tab and ↵ the end of a line)`,
  returned: ({ text }) => `it returned ${text}, where it should print it`,
  printed: ({ text }) => `it printed ${text}, where it should return it`,
  usesForbidden: ({ name }) => `it uses ${name}`,
  misspeltImport: ({ name, meant }) => `it imports ${name}. Is that meant to be ${meant}?`,
  asksForInput: () => "it asks for input",
  unrevealed: () => "it failed a hidden check",
  gaveSlip: ({ text }) =>
    `${text}\n(a slip: only capitals, accents, punctuation, spaces or final zeros differ)`,
  gaveOwnWords: ({ text }) =>
    `${text}\n(the answers are right, but the exercise asks for the very words)`,
  thenPrinted: ({ cause, text }, say) => `${say(cause)}\n(and after that line)\n${text}`,
  leftUnread: () => "it ended without reading that line",
  keptFile: () => "it is still there",
  deletedFile: () => "it deleted that file",
  gaveNoMore: () => "nothing more",
  gaveBlankLine: () => "an empty line",
  floods: () => "it goes on printing. Does a loop never end?",
  readsPastInput: () => "it asks for more input than there is",
  wroteNoFile: () => "it did not write that file",
  caught: ({ text, cause }, say) => `${text}\n${say(cause)}`,
  notRun: () => "the test was skipped, or did not run",
  gaveItem: ({ result, item }, say) =>
    `${say(result)}, with ${item === undefined ? "no card in x" : `x = ${item}`}`,
  acceptedAll: ({ count }) => `all ${count} went in`,
  usesNodes: () => "a chain of nodes, which grows with each item",
  itemMoved: ({ item, from, to }) => `${item} moved from slot ${from} to slot ${to}`,
  arrayGrew: ({ from, to }) => `the array grew from ${from} slots to ${to}, and goes on growing`,
  leaked: ({ count }) =>
    `${count} ${count === 1 ? "node was" : "nodes were"} never given to Dispose`,
  wroteDisposed: () => "a node was written to after its Dispose",
  dealtTooFew: ({ count }) => `only ${count} were enqueued`,
  dealtNoCard: ({ card, absent }) => `${card} is no card, and ${absent} is missing`,
  dealtTwice: ({ card, absent }) => `${card} is there twice, and ${absent} is missing`,
  dealtInOrder: () => "the cards are in order, or nearly",
  stackedOther: ({ card }) => `${card} was`,
  neverStacked: ({ stacked }) => `it never was, with ${stacked} cards stacked`,
  endedMidGame: ({ stacked }) => `the program ended, with ${stacked} cards stacked`,
  stackedAfter: ({ keys, previous }) => `it was stacked ${keysText(keys)} after ${previous}`,
  endedEarly: ({ keys }) => `it had ended after ${keysText(keys)}`,
  neverMoved: ({ card, place, deals }) =>
    `${card} is in place ${place} in each of ${deals} deals, so the shuffle never moves it`,
  refusedByQueue: ({ card }) => `${card} was lost: it was enqueued while the queue was full`,
  steppedUnasked: () => "it examined a card before any key was pressed",
  steppedOnEscape: ({ card }) => `it first made one more step, and stacked ${card}`,
  wroteNothing: () => "it wrote nothing after that key",
  notOnScreen: () => "it is not there",
  shownTooFew: ({ value, count }) =>
    count === 0
      ? `no ${value} is there`
      : `${value} is there only ${count === 1 ? "once" : `${count} times`}`,
  queueUnread: () => "it does not read the queue's cards, to show them",
  pilesUnread: () => "it does not read the top of each pile, to show it",
  playedOn: () => "it went on playing",
  usesNoUnit: () => "it uses neither",
  threw: ({ text }) => `it threw ${text}`,
  syntaxError: ({ line, text }) => `syntax error${line ? ` on line ${line}` : ""}: ${text}`,
  notUtf8: () => "it is not UTF-8 text. Save it as UTF-8",
  waitsForEver: () =>
    "it waits, as it loads, for something that never comes. Does it ask for input?",
  gaveOtherObject: ({ text }) => `another object, ${text}`,
  gaveByGetter: ({ text }) => `${text}, from a getter`,
  factoryGave: ({ factory, text }) => `${factory} returned ${text}`,
  missingExport: (name) => hasNo("what it exports", name),
  missingMethod: ({ container, ...name }) => hasNo(`the ${container}`, name),
  notWritten: () => "it is not written yet",
  neverSet: () => "a result that was never set",
  runTimeError: ({ number }) => {
    const meaning = RUN_TIME_ERRORS[number];
    return `run-time error ${number}${meaning ? `: ${meaning}` : ""}`;
  },
  stackOverflow: () => STACK_OVERFLOW,
  raised: ({ text }) => `it raised ${text}`,
  halted: () => "it stopped the program",
  notInInterface: ({ routine }) =>
    `${routine} is not in the unit's interface, with the statement's header`,
  misspelt: ({ text, written = "it", meant }) => `${text}. Is ${written} meant to be ${meant}?`,
  doesNotLink: () => "it does not link",

  // What follows "To review:".
  inconclusive: ({ code, end }) => `${code} ${endingText(end)}`,
  inconclusiveLoad: ({ path, end }) => `${path} ${endingText(end)} as it loaded`,
  unreadableHandIn: ({ why }, say) => `the hand-in ${say(why)}`,
  mayBeUnopened: ({ obstacles }, say) => obstacles.map(say).join("; "),
  absentImport: ({ name }) =>
    `it imports ${name}, which is neither handed in nor in Python's own library`,
  needsOwnFile: ({ file }) => `it needs its own ${file}, which cannot be used`,
  rivalFiles: ({ name, paths }) => `${paths.join(" and ")} differ, and either could be ${name}`,
  mayBeMisnamed: ({ name, paths }) => `${name} was not found, and may be in ${paths.join(" or ")}`,
  hiddenDoubt: () => "a hidden check could not be judged",
  unmarkedPart: ({ part }) => `${part} has not been marked by hand yet`,
  sharedFile: ({ name, path }) => `${name} is missing, but ${path} holds its code too`,
  otherEncoding: ({ path }) => `${path} is not UTF-8 text, so Python refuses it. Save it as UTF-8`,
  newerSyntax: ({ text, python, place }) =>
    `${at(place)} has a syntax error, or needs a newer Python than ${python} (${text})`,
  notInLibrary: ({ name, python, place }) =>
    `${at(place)} uses ${name}, which Python ${python} does not have here. It is misspelt, or needs another Python`,
  dependsOnChance: () =>
    "the expected answer depends on what random draws, so another may be right too",
  assertsNothing: () => "its test asserts nothing, so passing it shows nothing",
  mayBeForbidden: ({ name, place }) =>
    `${at(place)} calls ${name}, which may be its own or the forbidden one`,
  changedGiven: ({ path, name }) =>
    `it needs the ${name} of its own ${path}, and is run with the one that was handed out`,
  ownWords: ({ part, isSure }) =>
    isSure
      ? `${part} gives the right answers, in other words than the solution's`
      : `${part} answers in other words than the solution's, and may or may not be right`,
  lastPlace: ({ part }) =>
    `${part} differs from the solution by 1 in a last decimal place, which may be only rounding`,
  arrayTooLong: ({ length }) => `an array of ${length} is too long to fill`,
  arrayUnseen: () =>
    "the array that holds its items cannot be seen, so it may or may not be circular. To show it, keep it in a public field, named as in the starter",
  reuseUnseen: ({ length }) =>
    `an array of ${length} slots is too long to go round, so it may or may not be circular`,
  makesNoNode: ({ unit }) => `${unit} makes no node with New, so it is not built on pointers`,
  waitsToLeave: ({ program }) => `to leave, ${program} waits for a key that it was not given`,
  hasMenu: () => "it seems to have a menu that no single key gets past",
  mayBeInMenu: ({ key }) =>
    `it was played by pressing ${key} at its menu, so its steps and its end could not be judged in full`,
  hasOwnQueue: ({ path, units }) =>
    `${path} has a queue of its own, and uses neither ${units.join(" nor ")}`,
  mayNeedOwnTypes: ({ path, unit }) =>
    `${path} may need its own ${unit}, which is not the statement's`,
  needsFaultyUnit: ({ path, unit }) =>
    `${path} needs its own ${unit}, which did not pass, so the fault could be there`,
  absentModule: ({ path, name }) =>
    `${path} needs ${name}, which is not among the modules handed in`,
  declaredEnum: ({ path, name }) =>
    `it uses the const enum ${name}, which ${path} only declares, so it runs only after tsc`,
  cannotBuild: ({ path, cause }, say) => `${path} cannot be built with the checks: ${say(cause)}`,
  unreadableScreen: ({ program }) =>
    `the queue or the piles could not be made out in what ${program} draws`,
  playsOnlyOnOwnUnit: ({ path, unit }) =>
    `${path} plays on its own ${unit}, which did not pass, but not on a correct one`,
  turboPascalName: ({ path, line, name }) =>
    `${path}, line ${line} uses ${name}, which Turbo Pascal has and Free Pascal lacks`,
  absentUnit: ({ path, unit }) => `${path} uses the unit ${unit}, which is not on this machine`,
  needsOwnTypes: ({ path, unit, cause }, say) =>
    `${path} needs its own ${unit}, which cannot be used: ${say(cause)}`,
  unopenedFile: ({ path, why }, say) => `${path} ${say(why)}`,
  onlineText: () => "there is online text, which is not read",

  // What follows the name of something that cannot be read.
  tooManyEntries: ({ limit }) => `holds over ${limit.toLocaleString("en")} files and folders`,
  tooManySources: ({ limit }) => `holds over ${limit} source files`,
  tooLarge: ({ mebibytes, isUnpacked }) =>
    `is over the limit of ${mebibytes} MiB${isUnpacked ? ", unpacked" : ""}`,
  refusedBySystem: ({ reason }) => `cannot be read: ${reason}`,
  damaged: ({ reason }) => `is damaged (${reason})`,
  wrongChecksum: () => "is damaged (its checksum is wrong)",
  needsPassword: () => "needs a password",
  otherCompression: () => "is compressed by a method other than Deflate. Zip it again",
  link: () => "is a link or cannot be opened",
  otherArchive: () => "is an archive that is not a zip",
  notebook: () => "is a notebook, which is not run. Save its code as a .py file",
  notNamedAsCode: () => "may hold the work, but is not named as a source file",
  nestedTooDeep: () => "is inside too many other zips",
  holdsUnreadable: ({ path, why }, say) => `holds ${path}, which ${say(why)}`,
};

export const inEnglish = sayingWith(ENGLISH, "en");

/** What became of a process that should have gone on, to follow "it". */
export function endingText({ cause, status, signal }: End): string {
  if (cause === "hang") return "never returned";
  if (cause === "stall") return "waited too long, without working";
  if (cause === "memory") return `used over ${MEMORY_LIMIT_MIB} MiB of memory`;
  if (cause === "output") return `printed over ${OUTPUT_LIMIT_MIB} MiB`;
  if (cause === "stack") return "recursed without end, or deeper than a browser allows";
  if (cause === "writing") return `wrote over ${WRITING_LIMIT_MIB} MiB to files`;
  return `ended the process (${signal ?? `exit status ${status}`})`;
}

function hasNo(
  owner: string,
  { name, nearMiss }: { name: string; nearMiss: string | undefined },
): string {
  return `${owner} has no ${name}${nearMiss ? `. Is ${nearMiss} meant to be ${name}?` : ""}`;
}

function at(place: Place | undefined): string {
  return place ? `${place.file}, line ${place.line}` : "the work";
}

function keysText(count: number): string {
  return `${count} ${count === 1 ? "key" : "keys"}`;
}
