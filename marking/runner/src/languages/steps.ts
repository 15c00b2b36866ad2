import type { Answer, Step } from "@tapete/judge/examples";

/** Runs scripts for a language that takes one at a time, and in which `#` starts no comment. */
export async function runInTurn(
  scripts: readonly (readonly Step[])[],
  examples: { run(steps: readonly Step[]): Promise<Answer[]> },
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const steps of scripts) {
    answers.push(...(await examples.run(steps.map(withoutDirectives))));
    if (answers.at(-1)?.kind === "ended") break;
  }
  return answers;
}

function withoutDirectives(step: Step): Step {
  return { ...step, code: step.code.replace(/\s+#\s*doctest(tag)?:.*$/gm, "") };
}
