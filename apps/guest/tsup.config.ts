import { defineConfig } from "tsup";
import { nodeBundle } from "../../config/tsup.node.js";

// Only tests that run the source use this build. Each command ships the same files beside itself.
export default defineConfig(nodeBundle());
