import type { Language } from "./language.js";
import { NODE } from "./node/node.js";
import { PASCAL } from "./pascal/pascal.js";
import { PYTHON } from "./python/python.js";

export const LANGUAGES: readonly Language[] = [PYTHON, PASCAL, NODE];
