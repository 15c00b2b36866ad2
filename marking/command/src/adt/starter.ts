import { adtStarter } from "@tapete/runner/kit";
import { write } from "@tapete/terminal";

export function starter({ js }: { js?: boolean }): Promise<void> {
  return write(adtStarter(js ? "js" : "ts"));
}
