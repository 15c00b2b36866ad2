import { describe, expect, it } from "vitest";
import { button, open, openBeside, shows, soon, stoppedClock } from "./browser.js";
import { middleOf, PHONE } from "./touch.js";

const DEAL = ["🦊🦊🐙🍋", "🐙🍋🌵🌵", "🦉🦉🍉🍉"].map((row) => [...row]);

const card = (page, f, c) => page.getByRole("button", { name: `Row ${f}, column ${c}:` });
const stored = (page) => page.evaluate(() => localStorage.getItem("tapete.memory"));
const scores = (page) => page.locator(".scores strong").allTextContents();

async function storing(text, options, prepare) {
  const page = await open("memory", options, prepare);
  await page.evaluate((text) => localStorage.setItem("tapete.memory", text), text);
  await page.reload();
  return page;
}

/** With `moves`, the game is under way, and waits for the test to move the clock. */
function playing(players, options, moves) {
  const saved = {
    version: 1,
    players: players.length,
    deal: DEAL,
    moves: moves ?? [],
    hidden: false,
  };
  return storing(JSON.stringify({ players, saved }), options, moves && stoppedClock);
}

describe("the memory game", () => {
  it("is played to its end by keyboard, and holds no picture that has not been turned", async () => {
    const page = await playing(["human"]);
    await card(page, 1, 1).focus();
    expect(await page.locator(".board").textContent()).toBe("");
    const keys = { ".": "Enter", l: "ArrowLeft", r: "ArrowRight", u: "ArrowUp", d: "ArrowDown" };
    for (const key of ".r.r.dll.r.urr.d.l.d.r.ll.l.") await page.keyboard.press(keys[key]);
    await shows(page, "Done in 6 turns!");
  });

  it("survives a reload in mid-turn, and is played by touch", async () => {
    const page = await playing(["human", "human"], { hasTouch: true });
    await card(page, 1, 1).tap();
    await shows(page, "turns over the fox");
    await page.reload();
    await card(page, 1, 2).tap();
    await soon(() => scores(page)).toEqual(["2", "0"]);
  });

  it("undoes a person's turn and the bot's answer", async () => {
    const page = await playing(["human", "perfect"]);
    for (const [f, c] of [
      [1, 1],
      [1, 2],
      [1, 3],
      [1, 4],
    ])
      await card(page, f, c).click();
    await soon(async () => JSON.parse(await stored(page)).saved.moves.length).toBeGreaterThan(4);
    await button(page, "Undo my turn").click();
    await shows(page, "Player 1 to play.");
    expect(await scores(page)).toEqual(["2", "0"]);
    expect(await page.getByRole("button", { name: "face down" }).count()).toBe(10);
  });

  it("starts a new game, and says so, if the save is damaged", async () => {
    const page = await storing('{"players":["human"],"saved":{"vers');
    await shows(page, "The saved game was damaged, so this is a new one.");
    expect(await page.getByRole("button", { name: "face down" }).count()).toBe(24);
    expect(await stored(page)).toBe('{"players":["human"],"saved":{"vers');
  });

  it("changes a game under way only on New game", async () => {
    const page = await playing(["human"]);
    await card(page, 1, 1).click();
    await button(page, "6 × 6").click();
    await button(page, "4").click();
    expect(await page.locator(".board button").count()).toBe(12);
    await button(page, "New game").click();
    expect(await page.locator(".board button").count()).toBe(36);
    expect(await scores(page)).toHaveLength(4);
  });

  it("goes back to the game that New game ended, even after two presses and a reload", async () => {
    const page = await playing(["human"], PHONE, [[0, 0]]);
    await button(page, "New game").tap();
    await button(page, "New game").tap();
    await page.reload();
    await button(page, "Back to the last game").tap();
    await shows(page, "turns over the fox");
  });

  it("keeps every unfinished game, and one that an earlier release set aside", async () => {
    const page = await playing(["human"], PHONE, [[0, 0]]);
    const fox = await stored(page);
    const octopus = fox.replace("[[0,0]]", "[[0,2]]");
    await page.evaluate((text) => localStorage.setItem("tapete.memory.aside", text), octopus);
    await page.reload();
    await button(page, "New game").tap();
    await card(page, 1, 1).tap();
    const third = await stored(page);
    await button(page, "New game").tap();
    await page.reload();
    for (const game of [third, fox, octopus, third]) {
      await button(page, "Back to the last game").tap();
      expect(JSON.parse(await stored(page))).toEqual(JSON.parse(game));
    }
  });

  it("starts once on a double tap of Start, and keeps the game that was set aside", async () => {
    const page = await playing(["human"], PHONE, [[0, 0]]);
    await button(page, "New game").tap();
    await page.getByLabel("Player 1").selectOption("perfect");
    await button(page, "Start").scrollIntoViewIfNeeded();
    const start = await middleOf(button(page, "Start"));
    await page.touchscreen.tap(...start);
    await page.touchscreen.tap(...start);
    expect(JSON.parse(await stored(page)).saved.moves).toHaveLength(1);
    await button(page, "Back to the last game").tap();
    await shows(page, "turns over the fox");
  });

  it("shows a newer tab's game in an older tab, and leaves it stored", async () => {
    const older = await open("solitaire");
    const newer = await openBeside(older, "memory");
    await card(newer, 1, 1).click();
    const game = await stored(newer);
    await older.getByRole("link", { name: "Memory" }).click();
    await shows(older, "Player 1 turns over the");
    expect(await stored(older)).toBe(game);
  });

  it("takes a tap on a card of the bot's miss, while that is on show", async () => {
    const page = await playing(["perfect", "human"], PHONE, [
      [0, 0],
      [0, 2],
    ]);
    await shows(page, "The fox and the octopus do not match. Player 2 to play.");
    await card(page, 1, 3).tap();
    await shows(page, "Player 2 turns over the octopus");
  });

  it("counts a solo game's turns, and begins none on the double click that ends one", async () => {
    const page = await playing(["human"], {}, [[0, 0]]);
    await card(page, 1, 3).dblclick();
    await shows(page, "The fox and the octopus do not match.");
    expect(await page.locator(".scores li").last().textContent()).toBe("Turns 1");
  });

  it("keeps a bot that goes first waiting until Start", async () => {
    const page = await open("memory", {}, stoppedClock);
    await page.getByLabel("Player 1").selectOption("perfect");
    await page.clock.runFor(10_000);
    await button(page, "3 × 4").click();
    expect(await page.getByRole("button", { name: "face down" }).count()).toBe(12);
    await button(page, "Start").click();
    await shows(page, "Player 1 turns over the");
  });
});
