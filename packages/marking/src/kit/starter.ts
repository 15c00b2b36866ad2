import { readFileSync } from "node:fs";
import { shipped } from "../shipped.js";

/** The starter as `adt starter` prints it. */
export function adtStarter(language: "ts" | "js"): string {
  return readFileSync(shipped(`starters/adt/lab.${language === "js" ? "mjs" : "ts"}`), "utf8");
}
