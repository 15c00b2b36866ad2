/** Whether a detached child leads a group, through which whatever it starts can be ended too. */
export const HAS_GROUPS = process.platform !== "win32";

/** Ends a checking process and all that it started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // They have all ended already.
  }
}
