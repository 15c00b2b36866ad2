import { describe, expect, it } from "vitest";
import { ringSvg } from "./index.js";

describe("ringSvg", () => {
  it("draws every slot, and says where the marks are", () => {
    const cells = ["a", null, "b", "c"];
    const svg = ringSvg({ first: 1, length: 4, cells, numbers: { Ini: 3, Fin: 2 } });
    const kinds = [...svg.matchAll(/<path [^>]*class="(\w+)"/g)].map(([, kind]) => kind);
    expect(kinds).toEqual(["held", "marked", "marked", "held"]);
    expect(svg).toContain('aria-label="Ini = 3, Fin = 2, slots 1 to 4"');
  });

  it("keeps items and names as text", () => {
    const numbers = { 'head"><b>': 0 };
    const svg = ringSvg({ first: 0, length: 2, cells: ["<i>&", "\u202e"], numbers });
    expect(svg).toContain("&lt;i&gt;&amp;");
    expect(svg).toContain("head&quot;&gt;&lt;b&gt;");
    expect(svg).not.toMatch(/<[ib]>|\u202e/);
  });
});
