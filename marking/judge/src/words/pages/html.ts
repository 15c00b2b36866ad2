import type { Lang } from "../../model/lang.js";

/** Markup that is ours. Only this file makes it, so any other text is escaped on its way into a page. */
class Markup {
  constructor(readonly source: string) {}
}

export type Html = Markup;
type Content = Html | string | number | false | undefined | readonly Content[];

/** Control characters but for a tab and a line end, and the marks that reorder the text around them. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function markup(strings: TemplateStringsArray, ...contents: Content[]): Html {
  return new Markup(String.raw({ raw: strings }, ...contents.map(sourceOf)));
}

/** Takes in the markup of a library that escapes text itself. */
export function alreadyEscaped(source: string): Html {
  return new Markup(source);
}

/** One file, which may run no script and ask for nothing. `style` is files/pages/style.css. */
export function page(title: string, lang: Lang, style: string, body: Html): string {
  return markup`<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
${body}
</body>
</html>
`.source;
}

function sourceOf(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(sourceOf).join("\n");
  const entities: Record<string, string> = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
  };
  return String(content)
    .replace(/[&<>"]/g, (character) => entities[character]!)
    .replace(UNPRINTABLE, "\uFFFD");
}
