import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { readHandIn } from "../src/hand-in/hand-in.js";
import { openPath } from "../src/hand-in/open.js";
import { openZip } from "../src/hand-in/zip.js";
import { folderOf } from "./work.js";
import { zipOf } from "./zip.js";

const DIRECTORY = "PK\x01\x02";

/** A zip of one file whose name is those bytes, with no flag to say what they are. */
async function zipNamed(bytes) {
  const zip = await zipOf({ ["x".repeat(bytes.length)]: "work" });
  const record = zip.indexOf(DIRECTORY);
  zip.writeUInt16LE(0, record + 8);
  bytes.copy(zip, record + 46);
  return zip;
}

describe("a name in a zip", () => {
  it.each([
    ["Àlex Núñez/Ça", Buffer.from("\xb7lex N\xa3\xa4ez\\\x80a", "latin1")],
    ["Íñigo", Buffer.from("\xd6\xa4igo", "latin1")],
    ["Àlex Núñez", Buffer.from("Àlex Núñez".normalize("NFD"))],
    ["Íñigo", Buffer.from("Íñigo")],
    ["مريم_12_file.py", Buffer.from("مريم_12_file.py")],
  ])("is %s, in code page 850 or in unflagged UTF-8", async (name, bytes) => {
    const { entries } = await openZip(await zipNamed(bytes), 10);
    expect(entries[0].path.join("/")).toBe(name);
  });
});

describe("a zip in Deflate64", () => {
  // Made by `7z a -tzip -mm=Deflate64`.
  const ZIP = Buffer.from(
    "UEsDBBUAAAAJAOFEml0urXle0wAAALScAAAHAAAAZmFyLnR4dOXewQ3CMBAAwT9VXAGIKmjkFF3kSMaKjOmf1MAPzTy3il2t4p2vin6Musf+mVeZkWfOFavliLPnMeJZe89VsV1lVm7t9uDxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xg8Ho/H4/F4PB6Px+PxeDwej8fj8Xj/4PfzuC9QSwECPwMVAAAACQDhRJpdLq15XtMAAAC0nAAABwAkAAAAAAAAACCApIEAAAAAZmFyLnR4dAoAIAAAAAAAAQAYAJEkno4Uld0BAAAAAAAAAAAAAAAAAAAAAFBLBQYAAAAAAQABAFkAAAD4AAAAAAA=",
    "base64",
  );
  const LINE = "the same line, further apart than plain Deflate can reach\n";
  const contents = async (source) => String(await (await openZip(source, 10)).entries[0].read());
  const changed = (at, value) => {
    const zip = Buffer.from(ZIP);
    zip.writeUInt16LE(value, zip.indexOf(DIRECTORY) + at);
    return zip;
  };

  it("is read, from the disk or from inside another", async () => {
    const text = LINE + ".".repeat(40_000) + LINE;
    expect(await contents(ZIP)).toBe(text);
    expect(await contents(join(folderOf({ "a.zip": ZIP }), "a.zip"))).toBe(text);
  });

  it.each([
    ["wrongChecksum", changed(16, 0)],
    ["damaged", changed(24, 100)],
    ["otherCompression", changed(10, 12)],
  ])("is told from one that gives %s", async (kind, zip) => {
    await expect(contents(zip)).rejects.toMatchObject({ why: { kind } });
  });
});

describe("an archive under another name", () => {
  async function handInAt(path) {
    const listing = await openPath(path, 100);
    return readHandIn(listing.entries, (name) => name.endsWith(".py")).finally(listing.close);
  }

  it.each(["practica", "Ana.Puig", "p1.zip.txt", "memory.py"])("is opened as %s", async (name) => {
    const folder = folderOf({ [name]: await zipOf({ "memory.py": "pass" }) });
    for (const path of [folder, join(folder, name)])
      expect((await handInAt(path)).sources.map(({ text }) => text)).toEqual(["pass"]);
  });

  it("is left to review if it is no zip, and left shut if it is a document", async () => {
    const files = { practica: gzipSync("pass"), "informe.docx": await zipOf({ "a.py": "" }) };
    expect(await handInAt(folderOf(files))).toMatchObject({
      sources: [],
      others: ["informe.docx"],
      unopened: [{ path: "practica", why: { kind: "otherArchive" } }],
    });
  });
});
