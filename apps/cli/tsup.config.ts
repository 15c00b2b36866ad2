import { defineConfig } from "tsup";
import { nodeBundle } from "../../config/tsup.node.js";

export default defineConfig(nodeBundle({ main: "src/main.ts" }));
