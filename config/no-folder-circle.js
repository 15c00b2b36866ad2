// An ESLint rule: inside a project, no folders import each other in a circle, even for types.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "./typescript.js";

/** @typedef {Map<string, Set<string>>} Arrows What each file or folder in one folder imports of the others. */

/** @type {Map<string, Arrows>} */
const known = new Map();

/** @type {import("eslint").Rule.RuleModule} */
export const noFolderCircle = {
  meta: { type: "problem", messages: { circle: "This import closes a circle: {{ circle }}." } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode } = context;
      for (const { target, at } of importsIn(filename, sourceCode.text)) {
        const circle = circleThrough(filename, target);
        if (circle)
          context.report({
            loc: sourceCode.getLocFromIndex(at),
            messageId: "circle",
            data: { circle: circle.join(" -> ") },
          });
      }
    },
  }),
};

/**
 * An import joins two things in the folder where its two paths part. Files alone may form a circle.
 * @param {string} file
 * @param {string} target
 * @returns {string[] | undefined}
 */
function circleThrough(file, target) {
  let folder = dirname(file);
  while (!target.startsWith(folder + sep)) folder = dirname(folder);
  const [from, to] = [topOf(file, folder), topOf(target, folder)];
  if (!isFolder(from) && !isFolder(to)) return undefined;

  const ways = new Map([[to, [from, to]]]);
  for (const [last, way] of ways)
    for (const next of arrowsIn(folder).get(last) ?? [])
      if (!ways.has(next)) ways.set(next, [...way, next]);
  return ways.get(from);
}

/**
 * @param {string} folder
 * @returns {Arrows}
 */
function arrowsIn(folder) {
  /** @type {Arrows} */
  const arrows = known.get(folder) ?? new Map();
  if (known.has(folder)) return arrows;
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/(?<!\.test)\.tsx?$/.test(name) || name.includes("node_modules")) continue;
    const file = join(folder, name);
    const from = topOf(file, folder);
    for (const { target } of importsIn(file, readFileSync(file, "utf8")))
      arrows.set(from, (arrows.get(from) ?? new Set()).add(topOf(target, folder)));
  }
  known.set(folder, arrows);
  return arrows;
}

/**
 * @param {string} file
 * @param {string} code
 * @returns {{ target: string, at: number }[]}
 */
function importsIn(file, code) {
  return ts
    .preProcessFile(code)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName), at: pos }));
}

/**
 * What holds a path, directly in `folder`: `lab/` for a folder, and `shipped` for a file.
 * @param {string} path
 * @param {string} folder
 * @returns {string}
 */
function topOf(path, folder) {
  const [top = "", ...rest] = relative(folder, path).split(sep);
  return rest.length > 0 ? `${top}/` : top.replace(/\.[jt]sx?$/, "");
}

/**
 * @param {string} top
 * @returns {boolean}
 */
function isFolder(top) {
  return top.endsWith("/");
}
