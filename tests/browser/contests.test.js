// Plays contests in the playground: making one, joining it, and following its standings.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { avoidMidnight, browserTest, checkAccessibility, checkNoSidewaysScroll, press, watchLink } from "./support.js";

const post = async (url, body = {}) => (await fetch(url, { method: "POST", body: JSON.stringify(body) })).json();
const row = (page, name) => page.locator(".standings tbody tr", { hasText: name });
const agree = (page) => page.getByRole("dialog").locator(".primary").click();

async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await row(page, `${name} (you)`).waitFor();
}

async function invitation(page) {
  await press(page, "Copy invitation");
  await page.getByText("Copied a link to join by").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

browserTest("a contest is made, joined by its link, played, closed and replayed", async ({ open }) => {
  const host = await open("contests");
  await host.getByLabel("Title").fill("<b>Friday</b>");
  await checkAccessibility(host);
  await press(host, "Make the contest");
  await host.getByRole("heading", { name: "<b>Friday</b>" }).waitFor();

  const guest = await open(await invitation(host), { size: "phone", scheme: "dark" });
  await join(guest, "<i>Ada");
  await guest.getByRole("gridcell").nth(40).tap();
  await guest.locator('[data-status="playing"]').waitFor();
  const covered = await guest.locator(".covered").count();
  assert.ok(covered < 81);
  await guest.reload();
  await row(guest, "(you)").waitFor();
  await guest.getByRole("gridcell").first().waitFor();
  assert.equal(await guest.locator(".covered").count(), covered);
  assert.equal(await guest.getByRole("button", { name: /Close the|Remove|Replay/ }).count(), 0);
  await checkNoSidewaysScroll(guest);
  await checkAccessibility(guest);

  await press(host, "Close the contest");
  await agree(host);
  await guest.locator(".game").getByText("The contest has closed").waitFor();
  await press(host, "Replay <i>Ada");
  await host.getByText("The start").waitFor();
  assert.equal(await host.locator(".covered").count(), 81);
  await press(host, "Play");
  await host.getByText("Move 1 of 1").waitFor();
  assert.ok((await host.locator(".covered").count()) < 81);
  await checkAccessibility(host);

  await host.getByRole("link", { name: "All contests" }).click();
  await host.getByRole("link", { name: "<b>Friday</b>" }).waitFor();
});

browserTest("a race in fog counts down by the server's clock, whatever the device's says", async ({ open }) => {
  const prepare = (page) => page.clock.setSystemTime(Date.now() + 3_600_000);
  const page = await open("contests", { prepare });
  await page.getByLabel("Game").selectOption("mazes");
  await page.getByLabel("Mode").selectOption("race");
  await press(page, "Make the contest");
  await page.getByRole("heading", { name: "Maze race" }).waitFor();
  await join(page, "Grace");
  await row(page, "ready").waitFor();
  await page.evaluate(() => {
    const schedule = document.querySelector(".schedule");
    globalThis.said = [];
    new MutationObserver(() => globalThis.said.push(schedule.textContent)).observe(schedule, { childList: true });
  });
  await press(page, "Start the race");
  await page.getByText("Closes in 24 hours").waitFor();
  assert.match(await page.evaluate(() => globalThis.said[0]), /^Starts in [1-4]$/);

  const [, way] = /Open: (\w+)/.exec(await page.locator(".walker", { hasText: "Open:" }).textContent());
  await press(page, `Walk ${way}`);
  await page.getByText(/Moves:\s1\./).waitFor();
  await page.getByRole("progressbar", { name: "Progress of Grace" }).waitFor();
  await checkAccessibility(page);
});

browserTest("a winner is ranked, and a maze's replay goes by the slider's keys", async ({ open, url }) => {
  const { id, watch_id, code } = await post(`${url}contests`, { game: "mazes", settings: { width: 3, height: 1 } });
  await post(`${url}contests/join`, { code, name: "Idle" });
  const page = await open(`contests/${watch_id}/${code}`, { size: "phone" });
  await join(page, "Ada");
  await page.getByText("You are at 0,0").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await row(page, "2 moves").waitFor();
  assert.match(await page.locator(".standings tbody tr").first().textContent(), /^1Ada/);

  await post(`${url}contests/${id}/close`);
  await press(page, "Replay Ada");
  await page.getByText("The start").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByText("You are at 1,0").waitFor();
  await checkNoSidewaysScroll(page);
  await press(page, "Back");
  await page.getByText("You reached the goal").waitFor();
});

browserTest("a typed code joins, and one far down the standings still sees their row", async ({ open, allow, url }) => {
  allow(404);
  await avoidMidnight();
  const { code } = await post(`${url}contests`, { mode: "daily" });
  for (let count = 1; count <= 11; count += 1) await post(`${url}contests/join`, { code, name: `Entrant ${count}` });
  const page = await open("contests");
  await page.getByLabel("Code").fill("AAAA-AAAA");
  await page.getByLabel("Your name").fill("Zed");
  await press(page, "Join");
  await page.getByText("No contest has that code").first().waitFor();
  await page.getByLabel("Code").fill(` ${code.toLowerCase()}`);
  await join(page, "Zed");
  await page.getByText(/Next puzzle in/).waitFor();
  assert.equal(await page.locator(".standings tbody tr").count(), 11);
  await press(page, "Show more");
  await row(page, "Entrant 11").waitFor();

  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as CSV")]);
  assert.equal((await readFile(await file.path(), "utf8")).trim().split("\n").length, 13);
  assert.ok(!(await watchLink(page)).includes(code));
});

browserTest("a finished game becomes a challenge, whose creator can remove an entrant", async ({ open, allow, url }) => {
  allow(404);
  const game = await post(`${url}mines`, { preset: "beginner", no_guess: true });
  await post(`${url}mines/${game.id}/click`, { row: 2, col: 2 });
  await post(`${url}mines/${game.id}/solve`);
  const prepare = (page) => page.addInitScript((id) => localStorage.setItem("puzzled.mines", id), game.id);
  const page = await open("mines", { prepare });
  await press(page, "Challenge a friend");
  await page.getByText("5×5 with 3 mines").waitFor();
  await post(`${url}contests/join`, { code: await page.locator(".code").textContent(), name: "Mallory" });
  await press(page, "Remove Mallory");
  await agree(page);
  await page.getByText("No one has joined yet.").waitFor();

  await page.goto(`${url}#contests/${game.watch_id}`);
  await page.getByText("This contest is no longer on the server").waitFor();
});
