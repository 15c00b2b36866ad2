// Each file of tests runs the command in a folder of its own, which tapete.ts makes as it is imported.
import { vi } from "vitest";

vi.resetModules();
