import { readFileSync } from "node:fs";
import { shipped } from "../shipped.js";

/** The starter as `adt starter` prints it. */
export function adtStarter(language: "ts" | "js"): string {
  return readFileSync(
    shipped(language === "js" ? "kit/lab.mjs" : "labs/adt/starter/lab.ts"),
    "utf8",
  );
}
