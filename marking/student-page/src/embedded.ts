// What the HTML file holds besides this script.
import type { PackedLab } from "@tapete/judge/lab";
import { fromBase64 } from "./work/packing.js";
import type { Runtime } from "./worker/protocol.js";

export function embeddedLab(): PackedLab {
  return JSON.parse(textOf("lab")) as PackedLab;
}

export async function embeddedRuntime(): Promise<Runtime> {
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [worker, wasm, library] = await Promise.all([
    unzipped("worker"),
    unzipped("wasm"),
    unzipped("library"),
  ]).catch((cause: unknown) => {
    throw new Error("This file is damaged or cut short. Get it again", { cause });
  });
  return { worker: new Blob([worker], { type: "text/javascript" }), wasm, library };
}

async function unzipped(id: string): Promise<Blob> {
  const zipped = new Blob([fromBase64(textOf(id))]).stream();
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).blob();
}

function textOf(id: string): string {
  return document.getElementById(id)!.textContent;
}
