import { defaultClientConditions, defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences } from "../../config/licences.js";

/** The page may ask for nothing. Its worker, where pasted code runs, is held to the same policy. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; " +
  "img-src data:; worker-src blob: data:";

export default defineConfig({
  plugins: [viteSingleFile(), standAlone()],
  resolve: { conditions: ["@tapete/source", ...defaultClientConditions] },
  // For older browsers, light-dark() would be rewritten so that no part could have its own scheme.
  build: { modulePreload: false, cssTarget: ["chrome123", "firefox128", "safari18"] },
  server: { host: "127.0.0.1" },
});

/** The built file travels by itself, so it carries its policy and the licences of what it bundles. */
function standAlone(): Plugin {
  return {
    name: "stand-alone",
    apply: "build",
    transformIndexHtml: (html, { chunk }) =>
      html.replace(
        "<title>",
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`,
      ) + `<!--\n${licences(chunk?.moduleIds ?? [])}-->\n`,
  };
}
