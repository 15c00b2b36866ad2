import { Memory, type Position } from "@tapete/memory";
import { gives, literal, type Example, type PythonPart } from "./examples.js";

/** Writes examples for a student's board, while ours works out what they should give. */
class Board {
  readonly examples: Example[];
  readonly #ours: Memory;
  readonly #name: string;

  constructor(nfils: number, ncols: number, name = "m", examples: Example[] = []) {
    this.#ours = new Memory(nfils, ncols);
    this.#name = name;
    this.examples = examples;
    this.#add({ code: `${name} = Memory(${nfils}, ${ncols})` });
  }

  size(): this {
    const { nfils, ncols } = this.#ours;
    return this.#add(gives(`${this.#name}.nfils`, nfils), gives(`${this.#name}.ncols`, ncols));
  }

  get(f: number, c: number): this {
    return this.#add(gives(`${this.#name}[${f}, ${c}]`, this.#ours.get([f, c])));
  }

  set(f: number, c: number, card: string): this {
    this.#ours.set([f, c], card);
    return this.#add({ code: `${this.#name}[${f}, ${c}] = ${literal(card)}` });
  }

  /** Sets a row with no `omplir`. */
  row(cards: string, f: number): this {
    [...cards].forEach((card, c) => card !== "*" && this.set(f, c, card));
    return this;
  }

  len(): this {
    return this.#add(gives(`len(${this.#name})`, this.#ours.size));
  }

  omplir(s: string, i: number): this {
    this.#ours.omplir(s, i);
    return this.#add({ code: `${this.#name}.omplir(${literal(s)}, ${i})` });
  }

  capgira(p: Position, q: Position): this {
    this.#ours.capgira(p, q);
    return this.#add({ code: `${this.#name}.capgira((${p.join(", ")}), (${q.join(", ")}))` });
  }

  rows(): this {
    const { nfils, ncols } = this.#ours;
    const code = `[''.join(${this.#name}[f, c] for c in range(${ncols})) for f in range(${nfils})]`;
    return this.#add(gives(code, String(this.#ours).split("\n")));
  }

  dictionary(): this {
    const entries = String(this.#ours)
      .split("\n")
      .flatMap((row, f) =>
        [...row].flatMap((card, c) => (card === "*" ? [] : `(${f}, ${c}): '${card}'`)),
      );
    const cards = `{${entries.join(", ")}}`;
    const shows = `getattr(${this.#name}, '__dict__', None)`;
    const means = `a private attribute, whose name starts with _, that is ${cards}`;
    return this.#add(
      gives(`${cards} in private_dictionaries(${this.#name})`, true, { shows, means }),
    );
  }

  #add(...examples: Example[]): this {
    this.examples.push(...examples);
    return this;
  }
}

const cases = (...boards: Board[]): Example[][] => boards.map(({ examples }) => examples);

function statement(): Board {
  const m = new Board(4, 6).size().len().rows().row("ABCCAH", 0).set(2, 4, "D").len().rows();
  m.set(2, 4, "*").len().omplir("BADAEC", 1).omplir("HDCFFE", 2).omplir("FGAAGF", 3).rows().len();
  return m.capgira([0, 0], [3, 4]).capgira([2, 1], [1, 2]).rows().len();
}

function twoBoards(): Board {
  const m = new Board(2, 3).set(0, 1, "A");
  const n = new Board(3, 2, "n", m.examples).get(0, 1).set(1, 0, "B").get(1, 0);
  m.get(0, 1).get(1, 0);
  return n;
}

export const MEMORY_PART: PythonPart = {
  name: "memory",
  doctest: "tests-memory.txt",
  preamble: [
    { code: "from memory import Memory" },
    {
      code:
        "def private_dictionaries(m):\n" +
        "    names = [n for n in dir(m) if n.startswith('_') and not n.endswith('__')]\n" +
        "    return [getattr(m, n) for n in names if isinstance(getattr(m, n, None), dict)]",
    },
  ],
  checks: [
    {
      name: "example",
      title: "the statement's example",
      weight: 3,
      about: [],
      isEcho: true,
      cases: cases(statement()),
    },
    {
      name: "size",
      title: "nfils and ncols are the board's rows and columns",
      weight: 2,
      about: ["Memory.__init__"],
      cases: cases(new Board(2, 3).size(), new Board(5, 1).size()),
    },
    {
      name: "get",
      title: "m[pos] is the card there, or '*'",
      weight: 4,
      about: ["Memory.__getitem__"],
      cases: cases(
        new Board(2, 3).get(0, 0).set(0, 2, "A").get(0, 2).get(0, 2).get(1, 2),
        new Board(3, 2).set(2, 0, "A").set(0, 1, "b").get(2, 0).get(1, 0).rows(),
      ),
    },
    {
      name: "set",
      title: "m[pos] = c places, replaces or removes a card",
      weight: 4,
      about: ["Memory.__setitem__"],
      cases: cases(
        new Board(2, 3)
          .set(1, 2, "A")
          .get(1, 2)
          .set(1, 2, "B")
          .get(1, 2)
          .set(1, 2, "*")
          .get(1, 2)
          .len(),
        new Board(3, 2).set(2, 1, "*").set(2, 0, "A").set(0, 1, "a").rows(),
        new Board(12, 12).set(1, 11, "A").set(11, 1, "B").get(1, 11).get(11, 1),
      ),
    },
    {
      name: "len",
      title: "len(m) counts the cards",
      weight: 4,
      about: ["Memory.__len__"],
      cases: cases(
        new Board(2, 3).len().set(0, 2, "A").len().set(1, 0, "A").len().set(1, 0, "B").len(),
        new Board(3, 2).set(2, 1, "A").set(0, 0, "*").len().get(1, 1).len().set(2, 1, "*").len(),
      ),
    },
    {
      name: "omplir",
      title: "omplir(s, i) sets row i",
      weight: 5,
      about: ["Memory.omplir"],
      cases: cases(
        new Board(3, 2).omplir("AB", 0).rows().omplir("CD", 2).rows().len(),
        new Board(2, 4).omplir("ABAb", 1).rows().omplir("C**C", 1).rows().len(),
      ),
    },
    {
      name: "capgira",
      title: "capgira(p, q) removes two cards only if they match",
      weight: 5,
      about: ["Memory.capgira"],
      cases: cases(
        new Board(1, 3)
          .row("ABA", 0)
          .capgira([0, 0], [0, 1])
          .rows()
          .capgira([0, 0], [0, 2])
          .rows()
          .len(),
        new Board(3, 2)
          .row("AA", 0)
          .row("aA", 2)
          .capgira([2, 0], [0, 0])
          .rows()
          .capgira([2, 1], [0, 1])
          .rows(),
      ),
    },
    {
      name: "independent",
      title: "two boards share nothing",
      weight: 2,
      about: ["Memory.__init__", "Memory.__setitem__"],
      cases: cases(twoBoards()),
    },
    {
      name: "dictionary",
      title: "one private dictionary holds the occupied positions, and no others",
      weight: 3,
      about: ["Memory.__init__", "Memory.__setitem__"],
      cases: cases(
        new Board(2, 3)
          .set(0, 2, "A")
          .get(1, 1)
          .dictionary()
          .set(1, 0, "B")
          .set(0, 2, "*")
          .dictionary(),
        new Board(1, 4).omplir("A*AB", 0).dictionary().capgira([0, 0], [0, 2]).dictionary(),
      ),
    },
  ],
};
