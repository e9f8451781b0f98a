// The maze view, driven as a user would.
import assert from "node:assert/strict";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, drop, picture, press, watchLink } from "./support.js";

/** Small enough to search on paper: a dead end to the east, and the goal by way of the south. */
const FORK = "S..\n.##\n..G\n";
const BREADTH_FIRST_END = "Breadth-first: solved. Steps 14, visited 7, path 4.";
const DEPTH_FIRST_END = "Depth-first: solved. Steps 5, visited 5, path 4.";

const see = (page, text) => page.getByText(text).first().waitFor();
const frontier = (page) => page.locator(".frontier li").allTextContents();

async function openFork(open, options) {
  const page = await open("mazes", options);
  await see(page, "No search yet");
  await drop(page, "maze.txt", FORK);
  await see(page, "3 × 3");
  return page;
}

async function comparedRow(page, name) {
  const row = page.getByRole("row", { name });
  await row.waitFor();
  return row.getByRole("cell").allTextContents();
}

browserTest("single steps show the queue from its front and the stack from its top", async ({ open }) => {
  const page = await openFork(open);
  const blank = await picture(page);
  for (let step = 0; step < 4; step += 1) await press(page, "Step");
  await see(page, "Queue of 2, front first");
  assert.deepEqual(await frontier(page), ["0,1", "1,0"]);
  assert.notEqual(await picture(page), blank);

  await page.getByRole("combobox", { name: "Search" }).selectOption("dfs");
  for (let step = 0; step < 3; step += 1) await press(page, "Step");
  await see(page, "Stack of 3, top first");
  assert.deepEqual(await frontier(page), ["0,2", "0,1", "0,0"]);
  await checkAccessibility(page);

  await page.reload();
  await see(page, "Stack of 3, top first");
  await press(page, "Solve");
  await see(page, DEPTH_FIRST_END);
});

browserTest("the keys search, reset, walk and close", async ({ open, allow }) => {
  allow(422);
  const page = await openFork(open);
  const answers = [
    ["b", BREADTH_FIRST_END],
    ["d", DEPTH_FIRST_END],
    ["r", "No search yet"],
    ["ArrowUp", "A wall is in the way."],
  ];
  for (const [key, text] of answers) {
    await page.keyboard.press(key);
    await see(page, text);
  }
  for (const key of ["Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  await see(page, "You reached the goal! Moves: 4.");
  await page.keyboard.press("q");
  await see(page, "There is no maze now.");
  await press(page, "Start a new maze");
  await see(page, "No search yet");
});

browserTest("the table compares the searches and leaves the one on show alone", async ({ open, allow }) => {
  allow(422);
  const page = await openFork(open);
  assert.deepEqual(await comparedRow(page, "Breadth-first"), ["14", "7", "4"]);
  assert.deepEqual(await comparedRow(page, "Depth-first"), ["5", "5", "4"]);
  assert.equal(await page.locator("tbody tr").count(), 5);
  await see(page, "3 × 3. No search yet.");

  await drop(page, "maze.txt", "a shopping list");
  await page.locator("#notice .error").waitFor();
  await drop(page, "maze.txt", "S.#.\n..#G\n");
  await see(page, "4 × 2");
  assert.equal((await comparedRow(page, "Breadth-first"))[2], "no way");
});

browserTest("a watcher follows live and may compare, but not play", async ({ open }) => {
  const page = await openFork(open);
  const watcher = await open(await watchLink(page));
  await see(watcher, "3 × 3");
  await page.keyboard.press("d");
  await see(watcher, DEPTH_FIRST_END);
  for (const name of ["Step", "Walk east"]) assert.ok(await watcher.getByRole("button", { name }).isDisabled());
  await press(watcher, "Compare them");
  assert.deepEqual(await comparedRow(watcher, "Breadth-first"), ["14", "7", "4"]);
});

browserTest("a search that plays leaves a notice standing", async ({ open }) => {
  const page = await open("mazes");
  await see(page, "No search yet");
  await page.getByLabel("Speed").fill("1");
  await press(page, "Play");
  await watchLink(page);
  for (let beat = 0; beat < 2; beat += 1) await page.waitForResponse(/\/step/);
  assert.match(await page.locator("#notice").textContent(), /Copied a link/);
});

browserTest("a phone makes a maze, plays it and pauses", async ({ open }) => {
  const page = await open("mazes", { size: "phone", scheme: "dark" });
  await page.getByLabel("Generator").selectOption("wilson");
  await page.getByLabel("Width").fill("120");
  await page.getByLabel("Height").fill("90");
  await press(page, "New maze");
  await see(page, "120 × 90");
  await press(page, "Play");
  await see(page, "Breadth-first: searching");
  await press(page, "Pause");
  let lateSteps = 0;
  page.on("request", (sent) => (lateSteps += Number(sent.url().endsWith("/step"))));
  await checkNoSidewaysScroll(page);
  await checkAccessibility(page);
  await page.waitForTimeout(300);
  assert.ok(lateSteps <= 1, "only a step that was under way may follow a pause");
});
