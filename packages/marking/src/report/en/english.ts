import { sayingWith, type Catalogue } from "../catalogue.js";
import { CAUSES } from "./causes.js";
import { CHANGES } from "./changes.js";
import { CONTAINERS } from "./containers.js";
import { DOUBTS } from "./doubts.js";
import { EXAMPLES } from "./examples.js";
import { EXPECTED } from "./expected.js";
import { GAME } from "./game.js";
import { NODE } from "./node.js";
import { NOTES } from "./notes.js";
import { OBSTACLES, UNREADABLE } from "./obstacles.js";
import { PASCAL } from "./pascal.js";
import { PHRASES } from "./phrases.js";

export const ENGLISH: Catalogue = {
  ...CAUSES,
  ...DOUBTS,
  ...EXPECTED,
  ...NOTES,
  ...OBSTACLES,
  ...UNREADABLE,
  ...CONTAINERS,
  ...EXAMPLES,
  ...GAME,
  ...NODE,
  ...PASCAL,
  ...PHRASES,
  ...CHANGES,
};

export const inEnglish = sayingWith(ENGLISH, "en");
