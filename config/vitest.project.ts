import { defineConfig } from "vitest/config";
import { markdownExamples } from "./markdown-examples.js";

/** Every project tests alike. The source condition lets tests run with no build. */
export default defineConfig({
  plugins: [markdownExamples()],
  resolve: { tsconfigPaths: true },
  ssr: { resolve: { conditions: ["@tapete/source"] } },
  test: {
    include: ["{src,test}/**/*.test.ts", "README.md"],
    testTimeout: 60_000,
    // A process runs many files of tests, and imports the source once for them all.
    isolate: false,
    // No test needs a network, and each Node that one starts would parse these certificates.
    env: { NODE_EXTRA_CA_CERTS: "" },
  },
});
