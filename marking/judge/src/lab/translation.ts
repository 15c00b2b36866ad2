// A lab's own words, in another language. No mark depends on them: the checks run as they were written.
import type { Lab } from "../model/lab.js";
import { LANGS, type Lang } from "../model/lang.js";
import { asUtf8, Source } from "../model/source.js";
import { sayIn } from "../words/say-in.js";
import type { Settings } from "./settings.js";

type Translated = Pick<Settings, "translations">;

/** What tapete itself writes in a starter. */
const OUR_PHRASES = [
  { kind: "starterUnwritten" },
  { kind: "starterPassed" },
  { kind: "starterProgram" },
] as const;

/** The lab, with its title and its checks' titles in `lang`. */
export function inLanguage(lab: Lab, settings: Translated, lang: Lang | undefined): Lab {
  const phrases = phrasesIn(settings, lang);
  const checks = lab.checks.map(({ title, ...check }) => ({
    ...check,
    title: typeof title === "string" ? (phrases.get(title) ?? title) : title,
  }));
  return { ...lab, lang, checks, title: lab.title && (phrases.get(lab.title) ?? lab.title) };
}

/** The same title, for a page to show before its lab has been studied. */
export function titleIn(settings: Settings, lang: Lang): string | undefined {
  const { title } = settings;
  return title ? (phrasesIn(settings, lang).get(title) ?? title) : undefined;
}

/** Replaces each phrase of a file, wherever it stands. A lone word is left, since it could be code. */
export function translatedFile(file: Source, settings: Translated, lang: Lang | undefined): Source {
  const original = asUtf8(file.bytes);
  if (original === undefined) return file;
  const phrases = phrasesIn(settings, lang);
  const patterns = [...phrases.keys()]
    .filter((phrase) => phrase.includes(" "))
    .sort((a, b) => b.length - a.length)
    .map((phrase) => phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const anyPhrase = new RegExp(patterns.join("|"), "g");
  const text = original.replace(anyPhrase, (phrase) => phrases.get(phrase)!);
  return new Source(file.path, text.replace(/^\uFEFF/, ""), new TextEncoder().encode(text));
}

/** Whether a student's file is still one of the lab's, in whichever language they were given it. */
export function isAsHandedOut(theirs: Source, ours: Source, settings: Translated): boolean {
  return LANGS.some((lang) => theirs.isSameAs(translatedFile(ours, settings, lang)));
}

function phrasesIn({ translations }: Translated, lang: Lang = "en"): Map<string, string> {
  const phrases = new Map(OUR_PHRASES.map((phrase) => [sayIn()(phrase), sayIn(lang)(phrase)]));
  for (const [phrase, { [lang]: words }] of Object.entries(translations))
    if (words !== undefined) phrases.set(phrase, words);
  return phrases;
}
