// What the HTML file holds besides this script.
import type { PackedLab } from "@tapete/judge/lab";
import { UnfitBrowser } from "./python/pythons.js";
import { fromBase64 } from "./work/packing.js";
import type { Runtime } from "./worker/protocol.js";

/** The file is cut short, or something has rewritten it. */
export class DamagedFile extends Error {}

export function embeddedLab(): PackedLab {
  return JSON.parse(textOf("lab")) as PackedLab;
}

export async function embeddedRuntime(): Promise<Runtime> {
  const needs = ["WebAssembly", "Worker", "DecompressionStream"];
  if (needs.some((name) => !Reflect.get(window, name))) throw new UnfitBrowser();
  if (document.readyState === "loading")
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [worker, wasm, library] = await Promise.all([
    unzipped("worker"),
    unzipped("wasm"),
    unzipped("library"),
  ]).catch((cause: unknown) => {
    throw new DamagedFile("", { cause });
  });
  return { worker: new TextDecoder().decode(worker), wasm, library };
}

async function unzipped(id: string): Promise<ArrayBuffer> {
  const zipped = new Response(fromBase64(textOf(id))).body!;
  return new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

function textOf(id: string): string {
  return document.getElementById(id)!.textContent;
}
