// The maze view, driven as a user would.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import {
  browserTest,
  checkAccessibility,
  checkNoSidewaysScroll,
  drop,
  holdRequests,
  picture,
  press,
  touchScreen,
  watchLink,
} from "./support.js";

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

browserTest("the keys search, reset, walk and close, and a slip loses no walk", async ({ open, allow }) => {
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
  await page.getByRole("button", { name: "Challenge a friend" }).waitFor();

  // A search that is played again leaves the walk, and there is a way back from closing.
  await page.keyboard.press("d");
  await see(page, DEPTH_FIRST_END);
  const replayed = page.waitForRequest((sent) => /"dfs"/.test(sent.postData()));
  await page.keyboard.press("d");
  const reply = await (await replayed).response();
  assert.equal((await reply.json()).moves, 4);
  await page.keyboard.press("r");
  await press(page, "Cancel");
  await page.keyboard.press("q");
  await see(page, "There is no maze now.");
  await press(page, "Undo, and go back");
  await see(page, "You reached the goal! Moves: 4.");
  await press(page, "Close session");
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
  await see(page, "No search yet.");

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

browserTest("two searches run side by side, with keys to step, play and pause", async ({ open }) => {
  const page = await openFork(open);
  await page.getByRole("combobox", { name: "Search" }).selectOption("pair");
  await page.getByLabel("Speed").fill("0");
  await see(page, /^1\/s$/);
  for (let step = 0; step < 3; step += 1) await page.keyboard.press("s");
  await see(page, "Depth-first: searching. Steps 3");
  await see(page, "Breadth-first: searching. Steps 3");
  await page.keyboard.press("p");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("p");
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.getByLabel("Speed").fill("6");
  await page.keyboard.press("c");
  await see(page, DEPTH_FIRST_END);
  await see(page, BREADTH_FIRST_END);
  await checkAccessibility(page);
});

browserTest("the form speaks in percent, and its maze shows its seed and is saved", async ({ open, allow, url }) => {
  allow(422);
  const page = await open("mazes");
  await see(page, "No search yet");
  const fields = { Width: "16", Height: "16", Seed: "lecture", "Loops %": "150" };
  for (const [name, value] of Object.entries(fields)) await page.getByLabel(name).fill(value);
  await press(page, "New maze");
  const error = page.locator("form").getByText("Loops must be from 0 to 100%.");
  await error.waitFor();
  await page.getByLabel("Loops %").fill("0");
  await press(page, "New maze");
  await see(page, "16 × 16, backtracker, seed lecture");
  await error.waitFor({ state: "hidden" });

  const save = async (format) => {
    await page.getByLabel("Save as").selectOption(format);
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Save", { exact: true }).press("Enter")]);
    return readFile(await file.path());
  };
  assert.equal((await save("png")).toString("latin1", 1, 4), "PNG");
  const watchId = (await watchLink(page)).split("/").at(-1);
  for (const format of ["svg", "text", "map", "num", "maz"]) {
    const expected = await fetch(`${url}mazes/${watchId}?format=${format}`).then((reply) => reply.arrayBuffer());
    assert.deepEqual(await save(format), Buffer.from(expected), format);
  }
});

browserTest("steps that wait for a slow link go in one request", async ({ open }) => {
  const page = await openFork(open);
  const { held, release } = await holdRequests(page, /\/move/);
  for (const key of ["Down", "Down", "Right", "Right"]) await page.keyboard.press(`Arrow${key}`);
  release();
  await see(page, "You reached the goal! Moves: 4.");
  assert.deepEqual(held.map((sent) => sent.postDataJSON().directions), ["S", "SEE"]);
});

browserTest("a phone walks through fog by pad and swipe, and zooms", async ({ open }) => {
  const page = await open("mazes", { size: "phone" });
  await see(page, "No search yet");
  const boxOf = (name) => page.getByRole("button", { name }).boundingBox();
  const [north, south, west, east, close] = await Promise.all(
    ["Walk north", "Walk south", "Walk west", "Walk east", "Close session"].map(boxOf),
  );
  assert.ok(north.x === south.x && west.y === east.y && west.x < north.x && north.y < west.y, "a cross");
  assert.ok(north.width >= 44 && north.height >= 44 && close.y - south.y > 200);
  const whole = await picture(page);
  await press(page, "Zoom in");
  assert.notEqual(await picture(page), whole);
  await press(page, "Zoom out");
  assert.equal(await picture(page), whole);
  const touch = await touchScreen(page);
  const fingers = (gap) => [180 - gap, 180 + gap].map((x, id) => ({ x, y: north.y - 100, id }));
  await touch("touchStart", fingers(20));
  await touch("touchMove", fingers(80));
  await touch("touchEnd");
  assert.notEqual(await picture(page), whole, "a pinch zooms");
  await see(page, "Moves: 0.");

  await page.getByLabel("Width").fill("4");
  await page.getByLabel("Height").fill("1");
  await page.getByLabel("Fog").check();
  await press(page, "New maze");
  await see(page, "The fog lifts where you walk");
  assert.ok(await page.getByRole("button", { name: "Solve" }).isDisabled());
  await press(page, "Walk north");
  await see(page, "A wall is in the way. You are at 0,0. Moves: 0. Bumps: 1. Open: east.");
  await checkAccessibility(page);

  const canvas = page.locator("canvas:visible");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y } = await canvas.boundingBox();
  await touch("touchStart", [{ x: x + 20, y: y + 40 }]);
  for (const far of [60, 100, 140]) await touch("touchMove", [{ x: x + far, y: y + 40 }]);
  await touch("touchEnd");
  await see(page, "You reached the goal! Moves: 3. Bumps: 1.");
  const made = page.waitForResponse(/\/contests$/);
  await press(page, "Challenge a friend");
  assert.equal((await made).status(), 201);
});

browserTest("a file of digits asks which one is the wall", async ({ open, allow }) => {
  allow(422);
  const page = await openFork(open);
  await drop(page, "digits.txt", "00110\n01010\n10001\n");
  await page.getByRole("dialog").getByLabel("Wall characters").selectOption("1");
  await press(page, "Import");
  await see(page, "5 × 3");
});
