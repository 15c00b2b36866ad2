import { describe, expect, it } from "vitest";
import { judged, partOf } from "../../../../test/program-part.js";

const upTo = (n, from = 1) => Array.from({ length: n - from + 1 }, (_, at) => at + from);
const ascending = (...numbers) => numbers.sort((a, b) => a - b);
const isPrime = (n) => n > 1 && upTo(n - 1, 2).every((d) => n % d);
const divisors = (n) => upTo(n).filter((d) => n % d === 0);

// prettier-ignore
const LABS = {
  double: [(n) => `The double is ${2 * n}`, [3, 10, -7]],
  mean: [(a, b) => `Mean: ${((a + b) / 3).toFixed(2)}`, ["4\n7", "5\n8", "3\n5"]],
  both: [(a, b) => `Sum ${a + b}\nProduct ${a * b}`, ["2\n5", "3\n9", "4\n7"]],
  fields: [(line) => `The sum of ${line.replace(" ", " and ")} is ${line.split(" ").reduce((a, b) => +a + +b)}`, ["2 5", "3 9"]],
  parity: [(n) => `${n} is ${n % 2 ? "odd" : "even"}`, [4, 7, 10, 3]],
  prime: [(n) => (isPrime(n) ? "It is prime" : "It is not prime"), [2, 7, 1, 9]],
  level: [(n) => `Level ${n < 4 ? "low" : n < 7 ? "middle" : "high"}`, [1, 5, 9]],
  count: [(n) => upTo(n).join(" "), [3, 5, 6]],
  countdown: [(n) => upTo(n).reverse().join(" "), [3, 5, 6]],
  divisors: [(n) => `Divisors: ${divisors(n).join(" ")}`, [6, 10, 16]],
  titled: [(n) => `Divisors of ${n}\n${divisors(n).join("\n")}`, [6, 10, 16]],
  laps: [(n) => upTo(n).map((i) => `Lap ${i}`).join("\n"), [2, 3, 5]],
  table: [(n) => upTo(10).map((i) => `${n} x ${i} = ${n * i}`).join("\n"), [3, 7, 12]],
  grid: [(n) => upTo(n).map((row) => upTo(n).map((i) => row * i).join(" ")).join("\n"), [2, 3, 4]],
  sorted: [(a, b, c) => `Sorted ${ascending(a, b, c).join(" ")}, total ${a + b + c}`, ["3\n1\n2", "5\n9\n7", "4\n8\n1"]],
  largest: [(a, b) => `The largest is ${Math.max(a, b)}`, ["3\n8", "9\n2", "5\n6"]],
  swap: [(a, b) => `Now a is ${b} and b is ${a}`, ["1\n2", "5\n3"]],
  greeting: [(name) => `Hello, ${name}`, ["Ann", "Bo Li"]],
  capitals: [(text) => `${text.toUpperCase()} has ${text.length} letters`, ["hello", "good day"]],
  unmarked: [(text) => text.replace(/[,!]/g, ""), ["so, it goes", "stop! now"]],
  board: [(n) => `Column ${n + 1}\n| ${[0, 1, 2].map((at) => (at === n ? "X" : ".")).join(" ")} |`, [0, 1, 2]],
  pyramid: [(n) => upTo(n).map((row) => " ".repeat(n - row) + upTo(row).join(" ")).join("\n"), [2, 3, 4]],
  bars: [(n) => upTo(n).map((i) => `${i} ${"*".repeat(i)}`).join("\n"), [2, 3, 4]],
  clock: [(m) => `${String(Math.floor(m / 60)).padStart(2, "0")}:${String(m % 60).padStart(2, "0")}`, [65, 3]],
  division: [(a, b) => (b === 0 ? "Cannot divide by 0" : `Result ${a / b}`), ["6\n3", "9\n2", "5\n0"]],
  floor: [(n) => (n < 0 ? "Total 0" : `Total ${3 * n}`), [2, 5, -4]],
  large: [(n) => `Total ${(n * 1000.5).toFixed(2)}`, [3, 5]],
};

// prettier-ignore
describe("right work", () => {
  it.each([
    ["double", (n) => `Dos veces ${n} son ${2 * n} €`],
    ["double", (n) => 2 * n],
    ["double", (n) => `Exercise 4: doubling\n=====\nResult: ${2 * n}.00`],
    ["mean", (a, b) => `La media de ${a.toFixed(1)} y ${b.toFixed(1)} es ${((a + b) / 3).toFixed(1)}`],
    ["mean", (a, b) => `You get ${(a + b) / 3}`],
    ["both", (a, b) => `${a} + ${b} = ${a + b}, and the product is ${a * b}`],
    ["fields", (line) => `It makes ${line.split(" ").reduce((a, b) => +a + +b)}`],
    ["parity", (n) => `That is an ${n % 2 ? "ODD" : "EVEN"} number!`],
    ["prime", (n) => (isPrime(n) ? `${n}: prime` : `Sorry, but ${n}: not prime`)],
    ["count", (n) => `Counting to ${n}:\n${upTo(n).join("\n")}`],
    ["divisors", (n) => `The divisors of ${n} are ${divisors(n).join(", ")}.`],
    ["titled", (n) => divisors(n).join(" ")],
    ["table", (n) => `Table of ${n}\n${upTo(10).map((i) => `${n} * ${String(i).padStart(2)} = ${n * i}`).join("\n")}`],
    ["sorted", (a, b, c) => `In order: ${ascending(a, b, c).join(", ")}. They add up to ${a + b + c}`],
    ["largest", (a, b) => `Of ${a} and ${b}, ${Math.max(a, b)} wins`],
    ["greeting", (name) => `Good morning, ${name}!`],
    ["floor", (n) => `You owe ${Math.max(0, 3 * n)}`],
  ])("in %s gives the answers as %s", (lab, work) => {
    expect(judged(...LABS[lab], work)).toMatch(/^O+$/);
  });

  it.each([
    ["parity", (n) => (n % 2 ? "True" : "False")],
    ["prime", (n) => (isPrime(n) ? "Es primo" : "No es primo")],
    ["both", (a, b) => `Times: ${a * b}, plus: ${a + b}`],
    ["mean", (a, b) => `Mean: ${((a + b) / 3).toFixed(2).replace(".", ",")}`],
    ["count", (n) => upTo(n).join(",")],
    ["clock", (m) => `${Math.floor(m / 60)} hours and ${m % 60} minutes`],
    ["large", (n) => `Total ${(n * 1000.5).toLocaleString("en", { minimumFractionDigits: 2 })}`],
    ["large", (n) => `Total ${(n * 1000.5).toLocaleString("de", { minimumFractionDigits: 2 })}`],
    ["division", (a, b) => (b === 0 ? "Impossible" : `It gives ${a / b}`)],
    ["prime", (n) => [["prompt", isPrime(n) ? "Prime! Press Enter" : "Not prime. Press Enter"], ["typed", ""]]],
  ])("in %s never fails as %s", (lab, work) => {
    expect(judged(...LABS[lab], work)).toMatch(/^[OU]*U[OU]*$/);
  });
});

// prettier-ignore
describe("an ordinary mistake, under wording: free,", () => {
  it.each([
    ["drops the sign", "double", (n) => `Twice: ${Math.abs(2 * n)}`, "PPF"],
    ["prints two answers", "double", (n) => `It is ${2 * n} or ${n * n}`, "UUU"],
    ["prints what a function without a return gives", "double", (n) => `Twice: ${2 * n}\nNone`, "UUU"],
    ["prints its counter's first value too", "double", (n) => `Twice\n0\n${2 * n}`, "UUU"],
    ["adds a wrong remark on some inputs", "double", (n) => `Twice: ${2 * n}${n > 5 ? " Invalid" : ""}`, "UUU"],
    ["cuts where it should round", "mean", (a, b) => `You get ${Math.floor(((a + b) * 100) / 3) / 100}`, "UPU"],
    ["divides whole numbers", "mean", (a, b) => `You get ${Math.floor((a + b) / 3)}`, "FFF"],
    ["swaps two labels", "both", (a, b) => `The product: ${a + b}\nThe sum: ${a * b}`, "UUU"],
    ["swaps two values", "both", (a, b) => `Sum ${a * b}\nProduct ${a + b}`, "FFF"],
    ["inverts a test", "parity", (n) => `That one is ${n % 2 ? "even" : "odd"}`, "UUUU"],
    ["lacks an else", "parity", (n) => `${n % 2 ? "It is odd\n" : ""}It is even`, "PUPU"],
    ["says one thing always", "prime", () => "Yes, a prime", "FFFF"],
    ["calls 1 prime", "prime", (n) => (n === 1 || isPrime(n) ? "A prime" : "Not a prime"), "PPFP"],
    ["swaps two words of its own", "level", (n) => `It is ${n < 4 ? "low" : n < 7 ? "top" : "medium"}`, "PUU"],
    ["stops one short, under a title with the bound", "count", (n) => `Up to ${n}: ${upTo(n - 1).join(" ")}`, "UUU"],
    ["starts one late, under a title with the bound", "countdown", (n) => `From ${n}: ${upTo(n - 1).reverse().join(" ")}`, "UUU"],
    ["stops one short, with a word on each line", "laps", (n) => upTo(n - 1).map((i) => `Turn ${i}`).join("\n"), "FFF"],
    ["starts at 0", "count", (n) => `Counting ${upTo(n, 0).join(" ")}`, "UUU"],
    ["leaves the number out of its divisors", "divisors", (n) => `They are ${divisors(n).slice(0, -1).join(" ")}`, "FFF"],
    ["lists every candidate", "divisors", (n) => `They are ${upTo(n).join(" ")}`, "UUU"],
    ["has a row too many", "table", (n) => `Table\n${upTo(10, 0).map((i) => `${n} x ${i} = ${n * i}`).join("\n")}`, "UUU"],
    ["never ends a row", "grid", (n) => upTo(n).flatMap((row) => upTo(n).map((i) => row * i)).join(" "), "UUU"],
    ["does not sort", "sorted", (a, b, c) => `In order ${a} ${b} ${c}, making ${a + b + c}`, "FFF"],
    ["repeats both, and picks the wrong one", "largest", (a, b) => `Of ${a} and ${b}, ${Math.min(a, b)} wins`, "FFF"],
    ["shows before and after, and does not swap", "swap", (a, b) => `Before ${a}, ${b}. After ${a}, ${b}`, "UU"],
    ["forgets the capitals", "capitals", (text) => `Length of ${text}: ${text.length}`, "FF"],
    ["prints its input unchanged", "unmarked", (text) => text, "UU"],
    ["always draws the same", "board", (n) => `Col ${n + 1}\n| . X . |`, "UUU"],
    ["does not indent", "pyramid", (n) => upTo(n).map((row) => upTo(row).join(" ")).join("\n"), "UUU"],
    ["draws a star too many", "bars", (n) => upTo(n).map((i) => `${i} ${"*".repeat(i + 1)}`).join("\n"), "FFF"],
    ["does not pad", "clock", (m) => `${Math.floor(m / 60)}:${m % 60}`, "FF"],
    ["misses a special case", "floor", (n) => `You owe ${Math.max(1, 3 * n)}`, "UUF"],
    ["says nothing in a special case", "division", (a, b) => (b === 0 ? "" : `It gives ${a / b}`), "UUF"],
  ])("does not pass if it %s", (_, lab, work, letters) => {
    expect(judged(...LABS[lab], work, { wording: "free" })).toBe(letters);
  });
});

describe("the cases of a part", () => {
  it.each([
    ["double", ["6"]],
    ["parity", ["even"]],
    ["greeting", ["Ann"]],
    ["sorted", ["1", "2", "3", "6"]],
  ])("in %s give the answer %j", (lab, answer) => {
    expect(partOf(...LABS[lab]).key.answerOf(0)).toEqual(answer);
  });

  it("cannot pass own words unless two of them differ", () => {
    const [solution] = LABS.double;
    const letters = [(n) => `Twice: ${2 * n}`, (n) => `Twice: ${3 * n}`].map((work) =>
      judged(solution, [4], work, { wording: "free" }),
    );
    expect([partOf(solution, [4]).key.canTell, letters]).toEqual([false, ["U", "F"]]);
  });

  it("fail another text for a fixed one, unless its words are free", () => {
    const letters = [undefined, "free"].map((wording) =>
      judged(
        () => "Hello, world",
        [""],
        () => "Goodbye",
        { wording },
      ),
    );
    expect(letters).toEqual(["F", "U"]);
  });
});
