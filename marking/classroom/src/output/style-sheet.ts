import { readFileSync } from "node:fs";
import { shipped } from "@tapete/runner/disk";

let style: string | undefined;

export function styleSheet(): string {
  return (style ??= readFileSync(shipped("pages/style.css"), "utf8"));
}
