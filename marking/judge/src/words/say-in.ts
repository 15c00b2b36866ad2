import type { Lang } from "../model/lang.js";
import { CATALAN } from "./catalan.js";
import { sayingWith, type Catalogue, type Say } from "./catalogue.js";
import { ENGLISH } from "./english.js";
import { SPANISH } from "./spanish.js";

const CATALOGUES: Record<Lang, Catalogue> = { en: ENGLISH, es: SPANISH, ca: CATALAN };

/** English is the default whatever the machine's locale, so that the same work gets the same page. */
export function sayIn(lang: Lang = "en"): Say {
  return sayingWith(CATALOGUES[lang], lang);
}
