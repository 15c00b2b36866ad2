import { useSyncExternalStore } from "react";

/** A browser may refuse to store anything, as in a sandboxed frame. It is then kept here, until a reload. */
const refused = new Map<string, string>();

/** Text that the browser keeps. Every tab shows the same, so none can write an old copy over it. */
export function useStored(name: string): [string | null, (text: string) => void] {
  const key = `tapete.${name}`;
  return [useSyncExternalStore(subscribe, () => read(key)), (text) => write(key, text)];
}

function subscribe(onChange: () => void): () => void {
  addEventListener("storage", onChange);
  return () => removeEventListener("storage", onChange);
}

function read(key: string): string | null {
  try {
    return refused.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    refused.delete(key);
  } catch (error) {
    refused.set(key, text);
    console.warn(`Cannot store ${key}, so a reload will lose it.`, error);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}
