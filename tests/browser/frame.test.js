// What every view shares, tried on the search trees: errors, progress, the key and recovery.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, holdRequests, press } from "./support.js";

const INSERTS = /\/bsts\/[^/]+\/insert/;
const DROPPED = /^Failed to load resource: net::ERR_/;

/** Waits for the view's session, and gives its URL. */
async function sessionOf(page) {
  const id = await page.waitForFunction(() => localStorage.getItem("puzzled.bsts"));
  return new URL(`bsts/${await id.jsonValue()}`, page.url()).href;
}

async function read(session) {
  return (await fetch(session)).json();
}

async function insert(page, value) {
  await page.getByLabel("Value", { exact: true }).fill(String(value));
  await press(page, "Insert");
}

function drawn(page, value) {
  return page.locator("main svg").getByText(String(value), { exact: true }).waitFor({ state: "attached" });
}

function notice(page, text) {
  return page.getByRole("alert").getByText(text).waitFor();
}

async function runCurlLine(page, variables = {}) {
  await page.locator("#copy-curl").click();
  await notice(page, "Copied the command");
  const line = await page.evaluate(() => navigator.clipboard.readText());
  const env = { PATH: process.env.PATH, ...variables };
  return JSON.parse(execFileSync("sh", ["-c", line], { env, stdio: "pipe" }));
}

async function viewLinks(page) {
  const links = await page.getByRole("navigation", { name: "Views" }).getByRole("link").all();
  assert.equal(links.length, 9);
  return links;
}

/** Goes to each view by its link, and calls `check` once the view has all that it asked for. */
async function visitEveryView(page, check) {
  await page.locator("main h1").waitFor();
  const failures = [];
  for (const link of await viewLinks(page)) {
    const view = (await link.getAttribute("href")).slice(1);
    await link.click();
    await page.locator(`main > .${view} h1`).waitFor();
    await page.settled();
    await check().catch((failure) => failures.push(`${view}: ${failure.message}`));
  }
  assert.equal(failures.join("\n"), "");
}

/** Gives the page `settled()`. Playwright's "networkidle" fires only once, and never while a stream is open. */
function trackRequests(page) {
  const pending = new Set();
  page.on("request", (sent) => sent.resourceType() !== "eventsource" && pending.add(sent));
  page.on("requestfinished", (sent) => pending.delete(sent));
  page.on("requestfailed", (sent) => pending.delete(sent));
  page.settled = async () => {
    do await page.waitForTimeout(100);
    while (pending.size);
  };
}

browserTest("the copied curl line repeats the last request", async ({ open }) => {
  const page = await open("bsts");
  const session = await sessionOf(page);
  await insert(page, 4242);
  await drawn(page, 4242);
  await fetch(`${session}/remove`, { method: "POST", body: '{"value":4242}' });
  const reply = await runCurlLine(page);
  assert.equal(reply.changed, true);
  assert.equal(reply.version, (await read(session)).version);
});

browserTest("a refusal shows the server's detail, until an action works", async ({ open, allow }) => {
  allow(400, 422);
  const page = await open("bsts");
  await sessionOf(page);
  await page.route(INSERTS, (route) => route.continue({ postData: '{"value":"many"}' }), { times: 1 });
  const [refusal] = await Promise.all([page.waitForResponse(INSERTS), insert(page, 4242)]);
  await notice(page, (await refusal.json()).detail);
  await insert(page, 4242);
  await drawn(page, 4242);
  assert.equal(await page.locator("#notice").textContent(), "");
});

browserTest("long work shows progress, and later actions wait their turn", async ({ open }) => {
  const page = await open("bsts");
  await sessionOf(page);
  const { held, release } = await holdRequests(page, INSERTS);
  const sent = () => held.map((request) => request.postDataJSON().value);
  for (const value of [4001, 4002, 4003]) await insert(page, value);
  await page.getByRole("progressbar").waitFor();
  assert.deepEqual(sent(), [4001]);
  release();
  await drawn(page, 4003);
  await page.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.deepEqual(sent(), [4001, 4002, 4003]);
});

browserTest("the key is asked for until it is right, and stays out of the curl line", async (tools) => {
  tools.allow(401);
  const key = "a-key-for-this-test-alone";
  const folder = mkdtempSync(join(tmpdir(), "puzzled-"));
  writeFileSync(join(folder, "keys"), `${key}\n`);
  const server = await tools.serve(["--api-key-file", join(folder, "keys")]);
  rmSync(folder, { recursive: true });

  const page = await tools.open("bsts", { server });
  await page.getByLabel("API key").fill("wrong");
  await checkAccessibility(page);
  await page.keyboard.press("Enter");
  await page.getByText("does not know that key").waitFor();
  await page.getByLabel("API key").fill(key);
  await page.keyboard.press("Enter");
  await sessionOf(page);
  assert.ok(!(await page.locator("#curl").textContent()).includes(key));
  assert.equal((await runCurlLine(page, { KEY: key })).version, 0);
});

const LOSSES = {
  "is lost": (route) => route.abort("connectionreset"),
  "is cut short": (route, response) => route.fulfill({ response, body: '{"id":' }),
};
for (const [loss, lose] of Object.entries(LOSSES)) {
  browserTest(`an action whose reply ${loss} is sent again, and applied once`, async ({ open, allow }) => {
    allow(DROPPED);
    const page = await open("bsts");
    const session = await sessionOf(page);
    const before = await read(session);
    await page.route(INSERTS, async (route) => lose(route, await route.fetch()), { times: 1 });
    const sent = [];
    page.on("request", (each) => INSERTS.test(each.url()) && sent.push(each));
    const repeated = page.waitForResponse((reply) => reply.request() === sent[1]);
    await insert(page, 4242);
    // Applied a second time, the insert would say that it changed nothing.
    assert.equal((await (await repeated).json()).changed, true);
    assert.equal((await read(session)).version, before.version + 1);
    await drawn(page, 4242);
  });
}

browserTest("a stream that dropped comes back with what it missed", async ({ open, allow }) => {
  allow(DROPPED);
  const prepare = (blank) => blank.route(/\/events/, (route) => route.abort(), { times: 1 });
  const page = await open("bsts", { prepare });
  await fetch(`${await sessionOf(page)}/insert`, { method: "POST", body: '{"value":4242}' });
  await drawn(page, 4242);
});

browserTest("a hidden tab gives up its stream, and catches up when it is shown", async ({ open }) => {
  const page = await open("bsts");
  const session = await sessionOf(page);
  // A headless browser never hides a tab, so this fakes it.
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.evaluate(setHidden, true);
  await fetch(`${session}/insert`, { method: "POST", body: '{"value":4242}' });
  await page.waitForTimeout(300);
  assert.equal(await page.getByText("4242").count(), 0);
  await page.evaluate(setHidden, false);
  await drawn(page, 4242);
});

browserTest("an expired session is reported, and a reload starts another", async ({ open, allow, serve }) => {
  allow(404);
  const made = [];
  const prepare = (blank) => blank.on("response", (reply) => reply.status() === 201 && made.push(reply.json()));
  const page = await open("bsts", { server: await serve(["--session-ttl", "2s"]), prepare });
  await notice(page, "This session has expired");
  // As if the tab had been closed when that happened.
  await page.evaluate((id) => localStorage.setItem("puzzled.bsts", id), (await made[0]).id);
  await page.reload();
  await Promise.all([notice(page, "so this is a new one"), drawn(page, 50)]);
  assert.equal(made.length, 2);
});

browserTest("on a phone every view's link shows, in two rows", async ({ open }) => {
  const page = await open("bsts", { size: "phone" });
  await sessionOf(page);
  for (const link of await viewLinks(page)) {
    await link.tap();
    await link.and(page.locator("[aria-current]")).waitFor();
    const tops = await page.locator("#views a").evaluateAll((all) => all.map((each) => each.offsetTop));
    assert.equal(new Set(tops).size, 2, await link.textContent());
  }
});

browserTest("on a phone a notice stays in sight, and leaves the curl line at the page's end", async ({ open }) => {
  const page = await open("bsts", { size: "phone" });
  await sessionOf(page);
  await press(page, "Copy watch link");
  await notice(page, "Copied");
  const isInSight = (id) => page.locator(id).evaluate((part) => part.getBoundingClientRect().bottom <= innerHeight);
  assert.deepEqual([await isInSight("#notice"), await isInSight("#copy-curl")], [true, false]);
  await page.getByRole("button", { name: "Copy", exact: true }).tap();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^curl /);
});

browserTest("a view that cannot be loaded says so", async ({ open, allow }) => {
  allow(DROPPED);
  const page = await open("bsts", { prepare: (blank) => blank.route("**/bsts/view.js", (route) => route.abort()) });
  await notice(page, "could not be loaded");
});

browserTest("the page's policy refuses markup made from text", async ({ open, allow, url }) => {
  allow(/TrustedHTML/);
  const policy = (await fetch(url)).headers.get("Content-Security-Policy");
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:|data:/);
  const page = await open("bsts");
  await assert.rejects(page.evaluate(() => (document.body.innerHTML = "<b>bold</b>")), /TrustedHTML/);
});

browserTest("the keyboard's focus survives a change of view", async ({ open }) => {
  const page = await open("bsts");
  const focused = () => page.evaluate(() => document.activeElement.getAttribute("href"));
  await sessionOf(page);
  await page.getByRole("link", { name: "Checkerboard" }).press("Enter");
  await page.locator("main > .checkerboard h1").waitFor();
  assert.equal(await focused(), "#checkerboard");
  await page.locator("main input").first().focus();
  await page.goBack();
  await page.locator("main > .bsts h1").waitFor();
  assert.equal(await focused(), "#bsts");
});

for (const size of ["phone", "desktop"]) {
  for (const scheme of ["light", "dark"]) {
    browserTest(`on a ${scheme} ${size}, every view fits, passes axe and asks no other server`, async (tools) => {
      const origins = new Set();
      const prepare = (blank) => {
        trackRequests(blank);
        blank.on("request", (sent) => origins.add(`${new URL(sent.url()).origin}/`));
      };
      const page = await tools.open("mines", { size, scheme, prepare });
      await visitEveryView(page, async () => {
        await checkNoSidewaysScroll(page);
        await checkAccessibility(page);
      });
      assert.deepEqual([...origins], [tools.url]);
    });
  }
}
