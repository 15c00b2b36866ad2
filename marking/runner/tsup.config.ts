import { defineConfig } from "tsup";
import { nodeBundle } from "../../config/tsup.node.js";

// Only the tests use this build. The CLI bundles the source, and ships the same files beside it.
export default defineConfig(nodeBundle());
