import type { Quadrat } from "@tapete/geometry";
import type { TableOptions } from "@tapete/geometry/table";
import { useState, type ReactNode } from "react";
import { openCsv } from "./open-csv.js";

type Decimal = TableOptions["decimal"];

/** Opens a file of squares. One that is refused leaves the picture as it was. */
export function CsvPicker({
  onOpen,
}: {
  onOpen: (name: string, squares: Quadrat[]) => void;
}): ReactNode {
  const [{ file, decimal }, setChoice] = useState<{ file?: File; decimal?: Decimal }>({});
  const [fault, setFault] = useState<string>();

  function open(file: File, decimal: Decimal): void {
    setChoice({ file, decimal });
    setFault(undefined);
    openCsv(file, decimal).then(
      (squares) => onOpen(file.name, squares),
      (error: Error) => setFault(`${file.name}: ${withoutFlag(error.message)}`),
    );
  }

  return (
    <>
      <label className="file">
        Open a CSV file…
        <input
          type="file"
          onChange={({ target }) => {
            if (target.files?.[0]) open(target.files[0], undefined);
            // Or choosing the same file again, once it is mended, would be no change.
            target.value = "";
          }}
        />
      </label>
      {fault ? (
        <p className="fault" role="alert">
          {fault}
        </p>
      ) : (
        <p className="quiet">
          It needs the columns <code>x</code>, <code>y</code> and <code>mida</code> (the side), and
          may have <code>color</code> and <code>ple</code> (filled). It stays on your computer.
        </p>
      )}
      {file && (
        <label className="row">
          Decimal mark
          <select
            value={decimal ?? ""}
            onChange={({ target }) => open(file, (target.value || undefined) as Decimal)}
          >
            <option value="">as the file suggests</option>
            <option>point</option>
            <option>comma</option>
          </select>
        </label>
      )}
    </>
  );
}

/** The reader's messages name the command's flag, where the page has a menu. */
function withoutFlag(message: string): string {
  return message
    .replace("with --decimal point|comma", "in the menu below")
    .replace("under --decimal", "with a decimal");
}
