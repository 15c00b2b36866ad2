// A browser may refuse to store anything, as in a sandboxed frame. The page then works without it.

export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(`tapete.${name}`);
  } catch {
    return null;
  }
}

export function store(name: string, text: string): void {
  try {
    localStorage.setItem(`tapete.${name}`, text);
  } catch (error) {
    console.warn(`Cannot store ${name}, so a reload will lose it.`, error);
  }
}
