// The checkers view: against the computer, between two browsers, and with files.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, press, touchScreen } from "./support.js";

const square = (page, number) => page.locator(`.board > [value="${number}"]`);
const says = (page, text) => page.locator(".status, .advice").getByText(text).waitFor();
const marked = (page, mark) =>
  page.locator(`.board > .${mark}`).evaluateAll((all) => all.map((each) => Number(each.value)).sort((a, b) => a - b));
const nearestSquare = (page) => page.locator(".board > button").last().getAttribute("value");

async function tap(page, ...numbers) {
  for (const number of numbers) await square(page, number).click();
}

async function centre(page, number) {
  const { x, y, width, height } = await square(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

function openFile(page, text) {
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

async function resign(page) {
  await press(page, "Resign");
  await page.getByRole("dialog").locator(".primary").click();
}

browserTest("the computer answers a drag and the keys, with hints, undo and a replay", async ({ open }) => {
  const page = await open("checkers");
  await says(page, "Your move.");
  assert.equal(await nearestSquare(page), "1", "the player's side is at the bottom");
  assert.deepEqual(await marked(page, "movable"), [9, 10, 11, 12]);

  const [from, to] = [await centre(page, 11), await centre(page, 15)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  assert.deepEqual(await marked(page, "target"), [15, 16]);
  await page.mouse.up();
  await says(page, "Green played");
  assert.equal(await square(page, 15).getAttribute("data-piece"), "t");

  await press(page, "Step back");
  await says(page, "Replay.");
  assert.equal(await square(page, 11).getAttribute("data-piece"), "t");
  assert.deepEqual(await marked(page, "movable"), []);
  await press(page, "Step forward");
  await press(page, "Undo move");
  await page.getByText("Step 2 of 2").waitFor();

  await page.keyboard.press("h");
  await says(page, "Try ");
  const hint = /(\d+)-(\d+)/.exec(await page.locator(".advice").textContent());
  assert.deepEqual(await marked(page, "hinted"), hint.slice(1).map(Number));
  await checkAccessibility(page);

  await square(page, 10).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await says(page, "Green played");
  assert.equal(await square(page, 13).getAttribute("data-piece"), "t");
  await press(page, "Offer draw");
  await says(page, "The computer declines");
  await resign(page);
  await says(page, "Green wins, by resignation.");
  assert.equal(await page.locator(".board > :focus").count(), 1, "the board takes the focus from Resign");
  assert.match(await page.locator("#announcement").textContent(), /Green wins/);
});

browserTest("a watcher sees a loss on time, on a larger board", async ({ open, url }) => {
  const post = async (path, data) =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(data) })).json();
  const { code, watch_id } = await post("checkers", { opponent: "human", clock_ms: 1, size: 10 });
  const page = await open(`checkers/${watch_id}`);
  await says(page, "Waiting for a second player.");
  await post("checkers/join", { code });
  await says(page, "Green wins, on time.");
  assert.equal(await page.locator('[data-side="top"] .clock').textContent(), "0:00");
  assert.equal(await nearestSquare(page), "50");
  assert.equal(await page.getByRole("button", { name: "Resign" }).count(), 0);
});

browserTest("on a phone, a forced double jump goes step by step, and PDN goes in and out", async ({ open }) => {
  const page = await open("checkers", { size: "phone", scheme: "dark" });
  await says(page, "Your move.");
  await openFile(page, "B:W6,14,15,K32:B2,12");
  await says(page, "You must capture.");
  assert.deepEqual(await marked(page, "movable"), [2]);
  await square(page, 12).tap();
  await says(page, "Only a ringed piece can capture.");

  const touch = await touchScreen(page);
  await touch("touchStart", [await centre(page, 2)]);
  await touch("touchMove", [await centre(page, 9)]);
  await touch("touchEnd");
  await says(page, "Jump on, to 18.");
  assert.deepEqual(await marked(page, "jumped"), [6]);
  await square(page, 18).click();
  await says(page, "Yellow played 2x9x18.");
  await checkAccessibility(page);
  await checkNoSidewaysScroll(page);

  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save PDN")]);
  const pdn = await readFile(await saved.path(), "utf8");
  assert.match(pdn, /1\. 2x9x18/);
  await press(page, "Undo move");
  await says(page, "You must capture.");
  await openFile(page, `[Event "First"]\n1. 11-15 *\n\n${pdn}`);
  await page.getByLabel("Game number").fill("2");
  await press(page, "Open");
  await says(page, "Yellow played 2x9x18.");
});

browserTest("a friend joins by a link, on the server's clock, and they agree a draw", async ({ open, allow }) => {
  allow(404);
  const ada = await open("checkers");
  await says(ada, "Your move.");
  await ada.getByLabel("Opponent").selectOption("human");
  await ada.getByLabel("Clock").selectOption("60+0");
  await ada.getByLabel("Your name").first().fill("<b>Ada</b>");
  await press(ada, "New game");
  await press(ada, "Copy invitation");
  await ada.getByText("Copied the invitation").waitFor();
  const link = await ada.evaluate(() => navigator.clipboard.readText());
  const code = await ada.locator(".invitation code").textContent();
  const join = async (page, text) => {
    await page.getByLabel("Friend's code").fill(text);
    await press(page, "Join");
  };
  await join(ada, code);
  await ada.getByText("That is your own invitation.").first().waitFor();

  const runFast = (page) => page.addInitScript("{ const now = Date.now; Date.now = () => now() + 7_200_000; }");
  const grace = await open(link, { prepare: runFast });
  await press(grace, "Join");
  await says(grace, "Yellow to move.");
  assert.equal(await nearestSquare(grace), "32");
  assert.deepEqual(await marked(grace, "movable"), []);
  assert.equal(await grace.getByRole("button", { name: "Hint" }).count(), 0);
  await grace.locator(".seat", { hasText: "<b>Ada</b>" }).getByText(/^5\d:\d\d$/).waitFor();

  await says(ada, "Your move.");
  await tap(ada, 11, 15);
  await says(grace, "Yellow played 11-15.");
  await grace.goto(link);
  await join(grace, "2222-2222");
  await grace.getByText("No game has that code.").first().waitFor();
  await join(grace, code.toLowerCase());
  await says(grace, "Your move.");

  await press(ada, "Offer draw");
  await press(grace, "Accept draw");
  await says(ada, "A draw, by agreement.");
});
