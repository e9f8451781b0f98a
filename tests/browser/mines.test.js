// Plays minesweeper in the playground, by mouse, keyboard and touch.
import assert from "node:assert/strict";

import {
  browserTest,
  checkAccessibility,
  checkNoSidewaysScroll,
  holdRequests,
  press,
  touchScreen,
  watchLink,
} from "./support.js";

const LAYOUT = ["*.*.", "....", "....", "...."];

const cell = (page, row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`);
const shows = (page, row, col, letter) => cell(page, row, col).and(page.locator(`[data-cell="${letter}"]`)).waitFor();
const says = (page, text) => page.getByRole("status").getByText(text).waitFor();

const hasClass = (page, row, col, name) => cell(page, row, col).and(page.locator(`.${name}`)).waitFor();
const history = async (path) => (await (await fetch(`${path}/history`)).json()).entries.slice(1);
const boardHasFocus = (page) => page.locator("[data-cell]:focus").waitFor();

/** Opens the view on a game with known mines, as if the visitor had left it there. */
async function openGame({ open, url }, layout = LAYOUT, { start, ...options } = {}) {
  const game = await (await fetch(`${url}mines`, { method: "POST", body: JSON.stringify({ layout, start }) })).json();
  const prepare = (page) => page.addInitScript((id) => localStorage.setItem("puzzled.mines", id), game.id);
  const page = await open("mines", { ...options, prepare });
  await says(page, start ? "Open the marked cell" : "Open any cell");
  return { page, path: `${url}mines/${game.id}` };
}

browserTest("a game won by click, flag and chord is seen by a watcher, and replays", async (tools) => {
  const { page } = await openGame(tools);
  const watcher = await tools.open(await watchLink(page));
  await cell(page, 3, 0).click();
  await cell(page, 0, 0).click({ button: "right" });
  await shows(watcher, 0, 0, "F");
  assert.equal(await watcher.locator(".left").textContent(), "1");
  assert.ok(await watcher.getByRole("button", { name: "Hint" }).isHidden());
  await page.locator("#announcement").getByText("Row 0, column 0: flag").waitFor({ state: "attached" });
  await cell(page, 1, 0).click();
  await shows(page, 0, 1, "2");
  await cell(page, 0, 3).click();
  await says(page, "You won");
  await says(watcher, "You won");
  await page.getByText("The end, after move 4").waitFor();
  await checkAccessibility(page);
  await page.getByLabel("Replay").fill("1");
  await shows(page, 0, 0, "E");
  await shows(page, 3, 0, "B");
  assert.equal(await page.locator(".left").textContent(), "2", "the meters are those of that step");
  await press(page, "Challenge a friend");
  await page.waitForURL(/#contests\//);
});

browserTest("a game lost by keyboard can be undone, paused and reloaded", async (tools) => {
  const { page } = await openGame(tools);
  await cell(page, 0, 0).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await says(page, "You lost");
  await shows(page, 0, 2, "X");
  await page.keyboard.press("u");
  await says(page, "Playing");
  await page.keyboard.press("p");
  await shows(page, 0, 1, "E");
  await page.reload();
  await press(page, "Resume");
  await shows(page, 0, 1, "2");
});

browserTest("clicks made while one is under way show as waiting, and go in one request", async (tools) => {
  const { page, path } = await openGame(tools, ["......", "******", "......"]);
  const { release } = await holdRequests(page, /\/click/);
  const columns = [3, 0, 5, 1, 4, 2];
  for (const col of columns) await cell(page, 0, col).click();
  assert.equal(await page.locator(".waiting").count(), columns.length);
  const batch = page.waitForRequest(/\/moves/);
  release();
  assert.deepEqual((await batch).postDataJSON().moves.map((move) => move.col), columns.slice(1));
  await shows(page, 0, 2, "3");
  assert.deepEqual((await history(path)).map((entry) => entry.action), ["click", "moves"]);
});

browserTest("a double click is one move, and a new game has a way back and no flag mode", async (tools) => {
  const { page, path } = await openGame(tools);
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, 0, 0, "F");
  const { x, y } = await cell(page, 1, 0).boundingBox();
  await page.mouse.click(x + 9, y + 9);
  await shows(page, 1, 0, "1");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await cell(page, 0, 2).click({ button: "right" });
  await shows(page, 0, 2, "F");
  assert.deepEqual((await history(path)).map((entry) => entry.action), ["mark", "click", "mark"]);
  await press(page, "Flag mode");
  await page.keyboard.press("n");
  await says(page, "Open any cell");
  await boardHasFocus(page);
  await page.getByRole("button", { name: "Flag mode", pressed: false }).waitFor();
  await press(page, "Undo, and go back");
  await shows(page, 1, 0, "1");
});

browserTest("the odds follow the game and count as help, and the review shows those of the fatal move", async (tools) => {
  const { page } = await openGame(tools);
  await press(page, "Odds");
  await cell(page, 3, 0).click();
  await cell(page, 0, 2).getByText("100").waitFor();
  await press(page, "Odds");
  assert.equal(await page.locator(".odds").count(), 0);
  await cell(page, 0, 2).click();
  await page.locator("dt:text('Assisted') + dd:text('yes')").waitFor();
  await press(page, "Fatal move");
  await page.getByText("whose chance of a mine was 100%. A cell marked 0 was safe.").waitFor();
  await hasClass(page, 0, 2, "played");
  assert.equal(await cell(page, 0, 1).textContent(), "0");
  await checkAccessibility(page);
  await press(page, "Play again");
  await boardHasFocus(page);
});

browserTest("a fatal move among quick ones is reviewed on the board that the others left", async (tools) => {
  const { page, path } = await openGame(tools);
  const moves = [{ action: "click", row: 3, col: 0 }, { action: "click", row: 0, col: 0 }];
  await fetch(`${path}/moves`, { method: "POST", body: JSON.stringify({ moves }) });
  await press(page, "Fatal move");
  await page.getByText("whose chance of a mine was 100%").waitFor();
  await shows(page, 3, 0, "B");
});

browserTest("a hint marks what it names, and lasts until its cell is open", async (tools) => {
  const { page } = await openGame(tools, ["*..*.", ".....", "....."], { start: [2, 0] });
  await hasClass(page, 2, 0, "start");
  await cell(page, 0, 0).click(); // not the start, so it is not sent
  await cell(page, 2, 0).click();
  await says(page, "Playing");
  await press(page, "Hint");
  await page.locator(".grid .safe").waitFor();
  assert.doesNotMatch(await page.locator(".advice").textContent(), /\(\d/);
  const named = new Set(await page.locator(".advice .tag").allTextContents());
  const tagged = await page.locator("[data-tag]").evaluateAll((cells) => cells.map((each) => each.dataset.tag));
  assert.ok(named.size > 1);
  assert.deepEqual(new Set(tagged.filter(Boolean)), named);
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, 0, 0, "F");
  await page.locator(".grid .safe").click();
  await page.locator(".grid .proof").first().waitFor({ state: "detached" });
  assert.equal(await page.locator(".advice").textContent(), "");
});

browserTest("a hint says so where no cell is clear", async (tools) => {
  const { page } = await openGame(tools, ["**"]);
  await press(page, "Hint");
  await page.getByText("Every hidden cell is a mine.").waitFor();
});

browserTest("on a phone a long press marks, a rest before a swipe does not, and a hint comes into view", async (tools) => {
  const layout = [`${".".repeat(26)}*.*.`, ".".repeat(30), ".".repeat(30)];
  const { page, path } = await openGame(tools, layout, { size: "phone", scheme: "dark" });
  const { x, y, width } = await cell(page, 0, 4).boundingBox();
  assert.ok(width >= 40, `a cell is ${width} pixels wide`);
  const touch = await touchScreen(page);
  const rest = async () => {
    await touch("touchStart", [{ x: x + 9, y: y + 9 }]);
    await hasClass(page, 0, 4, "held");
  };
  await rest();
  await touch("touchEnd");
  await shows(page, 0, 4, "F");
  await rest();
  for (const swiped of [30, 60, 90]) await touch("touchMove", [{ x: x - swiped, y: y + 9 }]);
  await touch("touchEnd");
  await page.waitForFunction(() => document.querySelector(".scroller").scrollLeft > 0);
  await cell(page, 2, 8).press("Enter");
  await shows(page, 2, 8, "B");
  assert.deepEqual((await history(path)).map((entry) => entry.action), ["mark", "click"]);
  await press(page, "Hint");
  await page.locator(".grid .safe").waitFor();
  const hinted = await page.locator(".grid .safe").boundingBox();
  assert.ok(hinted.x >= 0 && hinted.x + hinted.width <= page.viewportSize().width);
  await checkAccessibility(page);
  await checkNoSidewaysScroll(page);
});

browserTest("a refused size says why, a huge one is drawn in part, and an ended game restarts", async (tools) => {
  tools.allow(400, 422);
  const { page, path } = await openGame(tools);
  await fetch(path, { method: "DELETE" });
  await says(page, "No game");
  await press(page, "Play again");
  await shows(page, 3, 3, "E");
  await page.getByLabel("Rows", { exact: true }).fill("1001");
  await press(page, "New game");
  await page.locator("#field-error").getByText("Rows").waitFor();
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name, { exact: true }).fill("1000");
  await press(page, "New game");
  await press(page, "Down");
  await shows(page, 44, 29, "E");
  assert.equal(await page.locator("[data-cell]").count(), 900);
});

browserTest("the clock is the server's, also on a device whose own is an hour ahead", async (tools) => {
  const { page } = await openGame(tools);
  await cell(page, 1, 0).click();
  await says(page, "Playing");
  const anHourAhead = Date.now() + 3600_000;
  await page.clock.setFixedTime(anHourAhead);
  await page.reload();
  await says(page, "Playing");
  await page.getByRole("timer").getByText(/^0:\d\d$/).waitFor();
  await page.clock.setFixedTime(anHourAhead + 120_000);
  await page.getByRole("timer").getByText(/^2:\d\d$/).waitFor();
});
