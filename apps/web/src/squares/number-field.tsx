import { useState, type ReactNode } from "react";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** While it is typed in, it keeps text that is not yet a number, such as a lone minus sign. */
export function NumberField({ label, value, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; inUse: number }>();
  // A finger moves the point without taking the focus from the field.
  if (draft && draft.inUse !== value) setDraft(undefined);
  const isWrong = draft !== undefined && numberIn(draft.text) === undefined;

  function edit(text: string): void {
    const typed = numberIn(text);
    setDraft({ text, inUse: typed ?? value });
    if (typed !== undefined) onChange(typed);
  }
  return (
    <div className="number">
      <label>
        {label}
        <input
          value={draft?.text ?? value}
          aria-invalid={isWrong}
          onChange={({ target }) => edit(target.value)}
          onBlur={() => setDraft(undefined)}
        />
      </label>
      {isWrong && (
        <small className="fault" role="alert">
          Not a number: using {value}
        </small>
      )}
    </div>
  );
}

/** Its decimal mark may be a point or a comma. */
function numberIn(text: string): number | undefined {
  const number = Number(text.replace(",", "."));
  return text.trim() !== "" && Number.isFinite(number) ? number : undefined;
}
