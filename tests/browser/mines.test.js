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

/** Opens the view on a game with known mines, as if the visitor had left it there. */
async function openGame({ open, url }, layout = LAYOUT, options = {}) {
  const game = await (await fetch(`${url}mines`, { method: "POST", body: JSON.stringify({ layout }) })).json();
  const prepare = (page) => page.addInitScript((id) => localStorage.setItem("puzzled.mines", id), game.id);
  const page = await open("mines", { ...options, prepare });
  await says(page, "Open any cell");
  return { page, path: `${url}mines/${game.id}` };
}

browserTest("a game won by click, flag and chord is seen by a watcher, and replays", async (tools) => {
  const { page } = await openGame(tools);
  const watcher = await tools.open(await watchLink(page));
  await cell(page, 3, 0).click();
  await cell(page, 0, 0).click({ button: "right" });
  await shows(watcher, 0, 0, "F");
  assert.equal(await watcher.locator(".left").textContent(), "1");
  assert.ok(await watcher.getByRole("button", { name: "Hint" }).isDisabled());
  await cell(page, 1, 0).click();
  await cell(page, 0, 3).click();
  await says(page, "You won");
  await says(watcher, "You won");
  await page.getByText("Move 4 of 4").waitFor();
  await checkAccessibility(page);
  await page.getByLabel("Replay").fill("1");
  await shows(page, 0, 0, "E");
  await shows(page, 3, 0, "B");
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

browserTest("fast clicks are neither lost nor reordered", async (tools) => {
  const { page, path } = await openGame(tools, ["......", "******", "......"]);
  const { release } = await holdRequests(page, /\/click/);
  const columns = [3, 0, 5, 1, 4, 2];
  for (const col of columns) await cell(page, 0, col).click();
  release();
  await shows(page, 0, 2, "3");
  const { entries } = await (await fetch(`${path}/history`)).json();
  assert.deepEqual(entries.slice(1).map((entry) => entry.arguments.col), columns);
});

browserTest("the odds catch up with moves made while they were asked for, and can be put away", async (tools) => {
  const { page } = await openGame(tools);
  const { held, release } = await holdRequests(page, /\/analyze/);
  await press(page, "Odds");
  await cell(page, 3, 0).click();
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, 0, 0, "F");
  release();
  await cell(page, 0, 2).getByText("100%").waitFor();
  assert.equal(held.length, 2, "the two moves share one further request");
  await press(page, "Odds");
  assert.equal(await page.locator(".odds").count(), 0);
});

browserTest("a hint says so where no cell is clear", async (tools) => {
  const { page } = await openGame(tools, ["**"]);
  await press(page, "Hint");
  await page.getByText("Every hidden cell is a mine.").waitFor();
});

browserTest("on a phone a long press marks, and odds and a hint's proof show", async (tools) => {
  const { page } = await openGame(tools, LAYOUT, { size: "phone", scheme: "dark" });
  await cell(page, 3, 0).tap();
  await shows(page, 3, 0, "B");
  const { x, y } = await cell(page, 0, 0).boundingBox();
  const touch = await touchScreen(page);
  await touch("touchStart", [{ x: x + 9, y: y + 9 }]);
  await shows(page, 0, 0, "F");
  await touch("touchEnd");
  await press(page, "Odds");
  await cell(page, 0, 2).getByText("100%").waitFor();
  await press(page, "Hint");
  await page.locator(".proof").first().waitFor();
  assert.match(await page.locator(".hinted").getAttribute("aria-label"), /column [13]: hidden/);
  await shows(page, 0, 0, "F");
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
  await page.locator("#notice .error").getByText("rows").waitFor();
  for (const name of ["Rows", "Columns"]) await page.getByLabel(name, { exact: true }).fill("1000");
  await press(page, "New game");
  await press(page, "Down");
  await shows(page, 44, 29, "E");
  assert.equal(await page.locator("[data-cell]").count(), 900);
});

browserTest("the clock ignores a wrong local time, and counts the time that a change was under way", async (tools) => {
  const { page } = await openGame(tools);
  const clockShows = (text) => page.getByRole("timer").getByText(text).waitFor();
  const anHourAhead = Date.now() + 3600_000;
  await page.clock.setFixedTime(anHourAhead);
  await cell(page, 1, 0).click();
  await says(page, "Playing");
  await clockShows(/^0:00$/);
  await page.clock.setFixedTime(anHourAhead + 90_500);
  await cell(page, 0, 0).click({ button: "right" });
  await shows(page, 0, 0, "F");
  await clockShows(/^1:30$/);
});
