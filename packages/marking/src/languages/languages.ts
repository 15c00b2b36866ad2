import type { Language } from "./language.js";
import { PYTHON } from "./python/python.js";

export const LANGUAGES: readonly Language[] = [PYTHON];
