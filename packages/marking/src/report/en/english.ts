import type { Catalogue } from "../catalogue.js";
import { CAUSES } from "./causes.js";
import { DOUBTS } from "./doubts.js";
import { EXPECTED } from "./expected.js";
import { NOTES } from "./notes.js";

export const ENGLISH: Catalogue = { ...CAUSES, ...DOUBTS, ...EXPECTED, ...NOTES };
