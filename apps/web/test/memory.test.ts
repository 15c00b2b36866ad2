import { describe, expect, it } from "vitest";
import { button, open, shows, soon } from "./browser.js";

const DEAL = ["🦊🦊🐙🍋", "🐙🍋🌵🌵", "🦉🦉🍉🍉"].map((row) => [...row]);

const card = (page, f, c) => page.getByRole("button", { name: `Row ${f}, column ${c}:` });
const stored = (page) => page.evaluate(() => localStorage.getItem("tapete.memory"));
const scores = (page) => page.locator(".scores strong").allTextContents();

async function storing(text, options) {
  const page = await open("memory", options);
  await soon(() => stored(page)).not.toBeNull();
  await page.evaluate((text) => localStorage.setItem("tapete.memory", text), text);
  await page.reload();
  return page;
}

function playing(players, options) {
  const saved = { version: 1, players: players.length, deal: DEAL, moves: [], hidden: false };
  return storing(JSON.stringify({ players, saved }), options);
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
});
