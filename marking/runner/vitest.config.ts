import { mergeConfig } from "vitest/config";
import shared from "../../config/vitest.processes.js";

export default mergeConfig(shared, { test: { setupFiles: ["test/short-limits.ts"] } });
