import type { RunExample } from "@tapete/judge/lab";
import type { Source } from "@tapete/judge/model";
import { markup, type Html } from "@tapete/judge/words";
import MarkdownIt from "markdown-it";
import { toBase64 } from "../work/packing.js";
import type { Labels } from "./labels.js";
import { element } from "./layout.js";

interface Asked {
  /** The paths of Markdown files. */
  readonly statements: readonly string[];
  readonly examples: readonly RunExample[];
}

export function showStatement(
  { statements, examples }: Asked,
  files: readonly Source[],
  labels: Labels,
): void {
  const [first = "", ...others] = statements.map((path) => drawn(path, files));
  const shown = markup`${examples.length > 0 && markup`<h2>${labels.examples}</h2><p class="quiet"><kbd>${labels.typed}</kbd></p>`}
${examples.map(exampleHtml)}`;
  const statement = element("statement");
  statement.innerHTML = [first + shown.source, ...others].join("<hr>");
  statement.hidden = statements.length + examples.length === 0;
  statement.scrollTop = 0;
  for (const link of statement.querySelectorAll("a")) link.target = "_blank";

  const args = examples.map(({ args }) => args).find(Boolean) ?? "";
  (element("args") as HTMLInputElement).value = args;
  element("args").parentElement!.hidden = args === "";
}

/** Raw HTML stays text. A picture is drawn only if it is handed out, since the page asks for nothing. */
function drawn(path: string, files: readonly Source[]): string {
  const fileAt = (wanted: string): Source | undefined => files.find((file) => file.path === wanted);
  const markdown = new MarkdownIt({ html: false });
  markdown.renderer.rules.image = (tokens, at) => {
    const token = tokens[at]!;
    const address = markdown.normalizeLinkText(String(token.attrGet("src")));
    const file = fileAt(address.replace(/^\.\//, ""));
    if (!file) return markup`<em>${token.content || address}</em>`.source;
    const type = /\.svg$/i.test(file.path) ? "image/svg+xml" : "image/png";
    return markup`<img alt="${token.content}" src="data:${type};base64,${toBase64(file.bytes)}">`
      .source;
  };
  return markdown.render(fileAt(path)!.text);
}

function exampleHtml({ args, pieces, files }: RunExample): Html {
  const screen = pieces.map(([kind, text]) =>
    kind === "typed" ? markup`<kbd>${text}</kbd>\n` : markup`${text}`,
  );
  return markup`<div class="example">${args !== "" && markup`<p class="place"><kbd>${args}</kbd></p>`}
<pre><samp>${screen.reduce((all, each) => markup`${all}${each}`, markup``)}</samp></pre>
${Object.entries(files).map(([path, text]) => markup`<p class="place">${path}</p><pre><samp>${text}</samp></pre>`)}</div>`;
}
