import { readdirSync, readFileSync } from "node:fs";

/** The licence of each package that the bundled files come from. */
export function licences(files: string[]): string {
  const folders = files.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const texts = [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`Cannot bundle ${folder}: it has no licence file`);
    return `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return texts.join("\n");
}
