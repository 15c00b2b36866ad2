import { readFileSync } from "node:fs";
import { ROOT } from "../../config/test/tapete.js";

/** The text of each of a page's fenced blocks in a language. */
export function blocks(page, language) {
  const fenced = new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, "gms");
  return Array.from(readFileSync(ROOT + page, "utf8").matchAll(fenced), ([, text]) => text);
}

/** The last line of `lab check` names this machine's interpreter, which no page can show. */
export const onAnyMachine = (output) => output.replace(/\nChecked with .*\n$/, "");
