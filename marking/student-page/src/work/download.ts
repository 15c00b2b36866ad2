import type { Source } from "@tapete/judge/model";
import { zipSync } from "fflate";

/** Gives the very bytes that are checked: one file as it is, and several in a zip. */
export function download(files: readonly Source[], zipName: string): void {
  const only = files.length === 1 ? files[0] : undefined;
  const bytes =
    only?.bytes ?? zipSync(Object.fromEntries(files.map((file) => [file.path, file.bytes])));
  const link = document.createElement("a");
  link.download = only?.name ?? `${zipName}.zip`;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.click();
}
