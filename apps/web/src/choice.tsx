import type { ReactNode } from "react";

interface Props<Key extends string> {
  readonly label: string;
  readonly options: Readonly<Record<Key, string>>;
  readonly chosen: string;
  readonly onChoose: (key: NoInfer<Key>) => void;
}

/** One of a few options. They are buttons, since radio buttons would take the arrow keys. */
export function Choice<Key extends string>({
  label,
  options,
  chosen,
  onChoose,
}: Props<Key>): ReactNode {
  return (
    <div className="choice" role="group" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} aria-pressed={key === chosen} onClick={() => onChoose(key)}>
          {options[key]}
        </button>
      ))}
    </div>
  );
}
