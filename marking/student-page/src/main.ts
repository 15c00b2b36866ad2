import { messageOf } from "@tapete/judge/model";
import { sayIn } from "@tapete/judge/words";
import { embeddedLab, embeddedRuntime } from "./embedded.js";
import { PageLab } from "./lab.js";
import { Page } from "./page.js";
import { PyodideHost } from "./python/host.js";
import { listen } from "./screen/controls.js";
import { LABELS } from "./screen/labels.js";
import { layOut } from "./screen/layout.js";
import { Work } from "./work/work.js";

const packed = embeddedLab();
const labels = LABELS[packed.lang];

async function main(): Promise<void> {
  const lab = await PageLab.open(packed, new PyodideHost(embeddedRuntime()));
  const work = new Work(`tapete.lab.${packed.id}`, lab.starter);
  await work.load();

  document.documentElement.lang = packed.lang;
  layOut(lab.title, labels);
  const page = new Page(lab, work, sayIn(packed.lang), labels);
  listen(page);
  // A tab that kept older files on show would overwrite the newer at its next key.
  addEventListener("storage", ({ key }) => {
    if (key === work.key) void work.load().then(() => page.showWork());
  });
}

main().catch((error: unknown) => document.body.prepend(labels.failure(messageOf(error))));
