import { sayIn } from "@tapete/judge/words";
import { embeddedLab, embeddedRuntime } from "./embedded.js";
import { PageLab } from "./lab.js";
import { complaintOf, Page } from "./page.js";
import { PyodideHost } from "./python/host.js";
import { Pythons } from "./python/pythons.js";
import { listen } from "./screen/controls.js";
import { LABELS } from "./screen/labels.js";
import { layOut } from "./screen/layout.js";
import { Drafts } from "./work/drafts.js";
import { Versions } from "./work/versions.js";
import { Work } from "./work/work.js";

const packed = embeddedLab();
const labels = LABELS[packed.lang];

async function main(): Promise<void> {
  const pythons = new Pythons(embeddedRuntime());
  const lab = await PageLab.open(packed, new PyodideHost(pythons));
  const paths = lab.starter.map(({ path }) => path);
  const drafts = new Drafts(packed, paths);
  const work = new Work(lab.starter, drafts, new Versions(packed.origin));
  await work.load();

  document.documentElement.lang = packed.lang;
  layOut(lab.title, labels);
  const page = new Page(lab, work, pythons, sayIn(packed.lang), labels);
  listen(page);
  addEventListener("storage", ({ key }) => {
    if (key === drafts.key) void work.follow().then(() => page.showWork());
  });
}

// A browser that is too old for this script, or forbids it, goes on showing that it is unfit.
if ("popover" in document.body && "toSorted" in []) {
  document.body.className = "fit";
  main().catch((error: unknown) => document.body.prepend(complaintOf(error, labels)));
}
