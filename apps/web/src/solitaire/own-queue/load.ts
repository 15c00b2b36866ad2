import type { Queue } from "@tapete/card-adt";
import { transform } from "sucrase";

type Factory = <T>(capacity: number) => Queue<T>;

type Loading =
  | { readonly kind: "loaded"; readonly createQueue: Factory }
  | { readonly kind: "refused"; readonly fault: string };

const NO_EXPORT = "It exports no createQueue. Write: export function createQueue(capacity) { … }";

/** Runs a module's TypeScript or JavaScript. Taking the types out leaves every line where it was. */
export async function load(source: string): Promise<Loading> {
  try {
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`;
    const { createQueue } = (await import(/* @vite-ignore */ url)) as { createQueue?: Factory };
    return typeof createQueue === "function"
      ? { kind: "loaded", createQueue }
      : { kind: "refused", fault: NO_EXPORT };
  } catch (error) {
    const line = lineOf(error);
    return { kind: "refused", fault: `${line ? `Line ${line}: ` : ""}${String(error)}` };
  }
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
