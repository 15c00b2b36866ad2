import { defineConfig } from "tsup";
import { runnerBundle } from "./bundle.js";

// Only the tests use this build. The marker bundles the source, and ships the same files beside it.
export default defineConfig(runnerBundle());
