import { MOST_CAPACITY, containersOf, LEAST_CAPACITY } from "../../suites/containers/settings.js";
import type { LabFolder } from "../../lab/folder.js";
import type { Container } from "../../suites/containers/container.js";
import { wordsIn } from "../../text.js";
import type { Language, Names, Runtime } from "../language.js";
import { withoutDirectives } from "../directives.js";
import { benchesOf } from "./bench.js";
import { CONTRACT } from "./dialect.js";
import { Examples, Prompt } from "./examples.js";
import { MODULE_EXTENSION } from "./locate.js";
import { NodeWork } from "./work.js";

export const NODE: Language = {
  name: "TypeScript or JavaScript",
  interpreter: () => `Node.js ${process.versions.node}`,
  isSource: (name) => MODULE_EXTENSION.test(name.replace(/\.txt$/i, "")),
  study: (folder, used) => Promise.resolve(runtimeOf(folder, used)),
  namesIn,
  idle: (starter) => starter.replace(/\bthrow new Error\(.*\);?/g, ""),
};

function runtimeOf(folder: LabFolder, used: ReadonlySet<string>): Runtime {
  const all = containersIn(folder);
  const prompt = new Prompt(folder, used);
  return {
    definitions: [],
    containers: all.length > 0 ? { all, contract: CONTRACT } : undefined,
    open(handIn, desk) {
      const work = new NodeWork(handIn, folder.given, desk);
      const examples = new Examples(prompt, work);
      return {
        run: (steps) => examples.run(steps.map(withoutDirectives)),
        runContainers: (scripts) => benchesOf(work, scripts),
        close: () => Promise.resolve(),
      };
    },
  };
}

function containersIn({ settings }: LabFolder): Container[] {
  const { containers } = settings;
  if (!containers) return [];
  if (containers.units)
    throw settings.refusal(["containers", "units"], "only a Pascal lab has units");
  if (containers.capacity === undefined)
    throw settings.refusal(
      ["containers"],
      `give the containers a capacity, from ${LEAST_CAPACITY} to ${MOST_CAPACITY}`,
    );
  return containersOf(containers, containers.capacity);
}

function namesIn(step: string): Names {
  const variables = /^\s*(?:const|let|var)\s+([^=:]+)/.exec(step)?.[1];
  const declares = /^\s*(import|class|enum|(async\s+)?function)\b/.test(step) ? ["*"] : [];
  return { sets: wordsIn(variables ?? ""), declares, mentions: wordsIn(step) };
}
