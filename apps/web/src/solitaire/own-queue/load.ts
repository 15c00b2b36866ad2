import type { Queue } from "@tapete/card-adt";
import { transform } from "sucrase";

type Factory = <T>(capacity: number) => Queue<T>;

type Loading =
  | { readonly kind: "loaded"; readonly createQueue: Factory }
  | { readonly kind: "refused"; readonly fault: string };

const HOW_TO_EXPORT = "Write: export function createQueue(capacity) { … }";
const NO_EXPORT = `It exports no createQueue. ${HOW_TO_EXPORT}`;
const ONE_MODULE = "The page runs one module, with no import, require or module.exports.";
const NO_NAMESPACE = "The page cannot run a namespace. Move what it holds out of it.";

const OTHER_MODULES = /\b(import\b|from\s*["']|require\s*\(|exports\s*[.=[])/;
const NO_CODE = /\/\/.*|\/\*[^]*?\*\/|[\s{};]/g;
const NAMESPACE = /(?<!declare\s+)\b(export\s+)?(namespace|module)\s+[\p{ID_Continue}$.]+\s*\{/gu;

/** Runs a module's TypeScript or JavaScript. Taking the types out leaves every line where it was. */
export async function load(source: string): Promise<Loading> {
  try {
    const code = withoutTypes(source);
    const line = lineOfNamespace(source);
    if (line) return { kind: "refused", fault: `Line ${line}: ${NO_NAMESPACE}` };
    const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
    const { createQueue } = (await import(/* @vite-ignore */ url)) as { createQueue?: Factory };
    return typeof createQueue === "function"
      ? { kind: "loaded", createQueue }
      : { kind: "refused", fault: NO_EXPORT };
  } catch (error) {
    const line = lineOf(error);
    // An import fails before any line runs.
    const isForeign = OTHER_MODULES.test(line ? (source.split("\n")[line - 1] ?? "") : source);
    const cause = isForeign ? `${ONE_MODULE} ${HOW_TO_EXPORT}` : String(error);
    return { kind: "refused", fault: `${line ? `Line ${line}: ` : ""}${cause}` };
  }
}

function withoutTypes(source: string): string {
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}

/** Sucrase drops a namespace whole. That loses something if, as a plain block, it would leave code. */
function lineOfNamespace(source: string): number | undefined {
  const codeIn = (text: string): string =>
    withoutTypes(text).replace(NAMESPACE, "").replace(NO_CODE, "");
  for (const { 0: header, index } of source.matchAll(NAMESPACE)) {
    const before = source.slice(0, index);
    if (codeIn(`${before}{${source.slice(index + header.length)}`) !== codeIn(source))
      return before.split("\n").length;
  }
  return undefined;
}

/** Sucrase gives its errors a place. The browser tells that of its own only when they are reported. */
function lineOf(error: unknown): number | undefined {
  let line = (Object(error) as { loc?: { line: number } }).loc?.line;
  const listen = (event: ErrorEvent): void => {
    event.preventDefault();
    if (event.filename.startsWith("data") && event.filename !== location.href)
      line ??= event.lineno;
  };
  addEventListener("error", listen, { once: true });
  reportError(error);
  return line;
}
