// What every view shares, tried on the shared modules alone: a slip loses nothing, and the page tells the truth.
import assert from "node:assert/strict";

import { browserTest, checkAccessibility, holdRequests, press, watchLink } from "./support.js";

const DROPPED = /^Failed to load resource: net::ERR_/;

/** Gives the page the shared modules as `shared`, and a Session of search trees with no view as `session`. */
async function bareSession(open, options) {
  const page = await open("checkerboard", options);
  await page.getByAltText("8 by 8").waitFor();
  await page.evaluate(async () => {
    const names = ["client/api", "client/errors", "client/importing",  "client/session", "shared/dom", "shared/frame", "shared/keys"];
    window.shared = Object.assign({}, ...(await Promise.all(names.map((name) => import(`./scripts/${name}.js`)))));
    window.signal = new AbortController().signal;
    window.sessionOf = (view) => new window.shared.Session({ view, watchId: "", signal: window.signal }, () => {});
    window.session = window.sessionOf("bsts");
    document.querySelector("main h1").after(window.session.shareControl());
    await window.session.start({ values: [1, 2] });
  });
  return page;
}

const holds = (page, values) => page.waitForFunction((text) => String(window.session.state?.preorder) === text, String(values));
const notice = (page, text) => page.locator("#notice").getByText(text).waitFor();

browserTest("Undo goes back through replaced and closed sessions, and covers no control", async ({ open, url }) => {
  const page = await bareSession(open);
  const before = await page.locator("main").boundingBox();
  await page.evaluate(() => Promise.all([window.session.create({ values: [3] }), window.session.close()]));
  assert.deepEqual(await page.locator("main").boundingBox(), before);
  assert.ok((await page.locator("#notice").boundingBox()).y >= before.y + before.height);
  await press(page, "Undo, and go back");
  await holds(page, [3]);
  await press(page, "Undo, and go back");
  await holds(page, [1, 2]);
  assert.equal(await page.locator("#notice").textContent(), "");

  const id = await page.evaluate(() => localStorage.getItem("puzzled.bsts"));
  await page.evaluate(() => window.session.close());
  await Promise.all([page.waitForResponse((reply) => reply.request().method() === "DELETE"), press(page, "Dismiss")]);
  assert.equal((await fetch(`${url}bsts/${id}`)).status, 404);
});

browserTest("a second tab and a reload open the same game, however slow the server is", async ({ open }) => {
  const page = await bareSession(open);
  const { release } = await holdRequests(page, /\/mines$/);
  const slow = page.evaluate(async () => (await window.sessionOf("mines").start({ preset: "beginner" })).id);
  const other = await page.context().newPage();
  await other.goto(page.url().replace("checkerboard", "mines"));
  const id = await (await other.waitForFunction(() => localStorage.getItem("puzzled.mines"))).jsonValue();
  release();
  assert.equal(await slow, id);

  const reading = await holdRequests(other, `**/mines/${id}`);
  await other.reload();
  await other.getByRole("progressbar").waitFor();
  await other.reload();
  reading.release();
  await other.getByRole("gridcell").first().waitFor();
  assert.equal(await other.evaluate(() => localStorage.getItem("puzzled.mines")), id);
});

browserTest("moves made offline are shown as waiting, and then sent once", async ({ open, allow }) => {
  allow(DROPPED);
  const page = await bareSession(open);
  await page.context().setOffline(true);
  const sent = page.evaluate(() => Promise.all([3, 4].map((value) => window.session.act("insert", { value }))));
  await notice(page, "2 moves waiting");
  await page.context().setOffline(false);
  assert.deepEqual((await sent).map(({ version, changed }) => [version, changed]), [[1, true], [2, true]]);
  assert.equal(await page.locator("#notice").textContent(), "");
});

browserTest("a watcher is told of the last move, a player who moved on, and a lost server", async (tools) => {
  tools.allow(DROPPED, 404);
  const server = await tools.serve();
  const page = await bareSession(tools.open, { server });
  const prepare = (blank) => blank.clock.setSystemTime(new Date("2001-01-01"));
  const watcher = await tools.open(await watchLink(page), { prepare });
  await watcher.getByText(/Watching live\. Last move [1-9]\d* seconds? ago/).waitFor();
  await page.evaluate(() => window.session.create({ values: [3] }));
  await press(page, "Dismiss");
  await notice(watcher, "moved to a new one");
  await watcher.getByText("No game to watch").waitFor();

  await watcher.goto(await watchLink(page));
  await watcher.getByText("Watching live").waitFor();
  await server.stop();
  await watcher.getByText("Reconnecting").waitFor();
});

browserTest("a session that the server lost early is not said to have expired", async ({ open, allow }) => {
  allow(404);
  const page = await bareSession(open);
  await page.evaluate(() => fetch(`bsts/${window.session.state.id}`, { method: "DELETE" }));
  await notice(page, "This session is gone");
  await page.evaluate(() => localStorage.setItem("puzzled.bsts", "A".repeat(22)));
  await page.evaluate(() => window.session.start({ values: [] }));
  await notice(page, "no longer on the server");
});

browserTest("an import offers the choice that the server asks for", async ({ open, allow }) => {
  allow(422);
  const page = await bareSession(open);
  const imported = page.evaluate(() => {
    const file = new File(["name,across,up\nwell,1,2\nmill,3,4\n"], "places.csv");
    return window.shared.importFile(window.sessionOf("quadtrees"), file);
  });
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("X column").fill("across");
  assert.doesNotMatch(await dialog.textContent(), /\?\w+=/);
  await checkAccessibility(page);
  if (!(await dialog.getByLabel("Y column").count())) await press(page, "Import");
  await dialog.getByLabel("Y column").fill("up");
  await press(page, "Import");
  assert.equal((await imported).count, 2);
});

browserTest("requests that want a key share one dialog, which can be cancelled", async ({ open, allow }) => {
  allow(401);
  const page = await bareSession(open);
  await page.route(/\/mazes$/, (route) => route.fulfill({ status: 401, json: { code: "unauthorized" } }));
  const refused = page.waitForResponse(/\/mazes$/);
  const codes = page.evaluate(() => {
    const asked = [window.shared.askForKey("First"), window.shared.askForKey("Second")];
    return Promise.all([...asked, window.shared.request("POST", "mazes").catch(({ code }) => code)]);
  });
  await (await refused).finished();
  await press(page, "Cancel");
  assert.deepEqual(await codes, ["", "", "unauthorized"]);
  assert.equal(await page.getByRole("dialog").count(), 0);
});

browserTest("keys outlast a slider, a menu and Caps Lock; a double click is one; focus is kept", async ({ open }) => {
  const page = await bareSession(open);
  await page.evaluate(() => {
    const { bindKeys, button, choice, field, keepingFocus, slider } = window.shared;
    window.done = [];
    const note = (what) => () => window.done.push(what);
    bindKeys({ n: note("n"), ArrowLeft: note("left") }, window.signal);
    const vanishing = button("Vanish", () => keepingFocus(() => vanishing.remove()));
    const speed = slider("Speed", { min: 0, max: 8, value: 1 }, (value) => `${value} a second`);
    document.querySelector("main form").append(speed, field("Menu", choice(["a", "n"])), button("Once", note("click")), vanishing);
  });
  await page.getByRole("slider").click();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("N");
  await page.getByText("4 a second").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("n");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowLeft");
  await page.getByText("3 a second").waitFor();
  await page.getByLabel("Size").press("n");
  await page.getByRole("button", { name: "Once" }).dblclick();
  assert.deepEqual(await page.evaluate(() => window.done), ["left", "n", "n", "click"]);
  await press(page, "Vanish");
  assert.equal(await page.locator("main :focus").count(), 1);
});
