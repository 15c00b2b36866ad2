import { useState, type ReactNode } from "react";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** While it is typed in, it keeps text that is not yet a number, such as a lone minus sign. */
export function NumberField({ label, value, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  function edit(text: string): void {
    setDraft(text);
    if (isNumber(text)) onChange(Number(text));
  }
  return (
    <label className="number">
      {label}
      <input
        value={draft ?? value}
        aria-invalid={draft !== undefined && !isNumber(draft)}
        onChange={({ target }) => edit(target.value)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

function isNumber(text: string): boolean {
  return text.trim() !== "" && Number.isFinite(Number(text));
}
