// The checks of the stacks and queues that lab.yaml describes.
import type { Suite, SuiteCheck } from "../../lab/suite.js";
import { PASSED, type Outcome } from "../../model/outcome/outcome.js";
import { blameOf, type Blamed } from "./blame.js";
import { checksOf, type Container, type Contract } from "./container.js";
import { diagnose } from "./diagnose.js";
import type { Bench } from "./dialect.js";
import { scriptsOf, type ContainerScript } from "./scripts.js";

export interface ContainerWork {
  /** Resolves to a bench for each part, or to what all its checks get. One file's parts share theirs. */
  runContainers(scripts: readonly ContainerScript[]): Promise<Map<string, Bench | Outcome>>;
}

export class ContainerSuite implements Suite<ContainerWork> {
  readonly checks: readonly SuiteCheck[];
  #scripts: ContainerScript[] | undefined;

  constructor(
    private readonly containers: readonly Container[],
    private readonly contract: Contract,
  ) {
    this.checks = containers.flatMap((container) =>
      checksOf(container, contract).map((check) => ({
        id: `${container.id}.${check}`,
        title: { kind: "containerCheck", check },
        isHidden: false,
      })),
    );
  }

  async judge(work: ContainerWork): Promise<Map<string, Outcome>> {
    this.#scripts ??= this.containers.flatMap((container) => scriptsOf(container, this.contract));
    const benches = await work.runContainers(this.#scripts);
    const judged = await Promise.all(
      [...new Set(benches.values())].map((bench) =>
        this.#outcomesOn(
          bench,
          this.containers.filter(({ part }) => benches.get(part) === bench),
        ),
      ),
    );
    return new Map(judged.flatMap((outcomes) => [...outcomes]));
  }

  async #outcomesOn(
    bench: Bench | Outcome,
    containers: readonly Container[],
  ): Promise<Map<string, Outcome>> {
    const outcomes = new Map<string, Outcome>();
    const blamed = new Map<string, Blamed>();
    for (const container of containers) {
      const blameOn =
        "runs" in bench
          ? blameOf(bench.runs.filter(({ script }) => script.container === container))
          : () => bench;
      for (const check of checksOf(container, this.contract)) {
        const blame = blameOn(check) ?? PASSED;
        if ("run" in blame) blamed.set(`${container.id}.${check}`, blame);
        else outcomes.set(`${container.id}.${check}`, blame);
      }
    }
    if (!("runs" in bench)) return outcomes;
    const faults = await diagnose([...blamed.values()], bench);
    for (const [id, blame] of blamed) outcomes.set(id, bench.outcomeOf(faults.get(blame)!));
    return outcomes;
  }
}
