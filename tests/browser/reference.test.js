// The view of the API.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, press } from "./support.js";

const PYYAML = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin.buffer), sys.stdout)";
const CONTRACT = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8");
const ROUTES = CONTRACT.match(/operationId:/g).length;

const entryAt = (page, method, path) =>
  page.locator(`.operation:has(> summary > .${method.toLowerCase()} + code:text-is("${path}"))`);

/** Opens a route, and gives its form. */
async function formAt(page, method, path) {
  const entry = entryAt(page, method, path);
  await entry.evaluate((details) => (details.open = true));
  return entry.locator("form");
}

async function send(form, status) {
  await press(form, "Send");
  await form.getByRole("status").getByText(status).waitFor();
}

/** Runs a command in a shell, and gives its reply. A stream is ended at its first event. */
async function run(command, env = {}) {
  const options = { env: { PATH: process.env.PATH, ...env }, stdio: ["ignore", "pipe", "inherit"] };
  const shell = spawn("sh", ["-c", `exec ${command} --silent --show-error --include`], options);
  let output = "";
  shell.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (/^content-type: text\/event-stream[^]*^data: /im.test(output.slice(0, 2000))) shell.kill();
  });
  await once(shell, "close");
  return { status: Number(output.split(" ", 2)[1]), body: output.slice(output.indexOf("\r\n\r\n") + 4) };
}

browserTest("every route is listed and described, and a search finds one", async ({ open }) => {
  const page = await open("reference", { size: "phone", scheme: "dark" });
  await page.getByText(`${ROUTES} of ${ROUTES} routes`).waitFor();
  await page.getByLabel("Find a route").fill("POST bsts insert");
  await page.getByText(`1 of ${ROUTES} routes`).waitFor();
  await page.getByText("/bsts/{id}/insert").click();
  await page.getByRole("term").getByText("preorder").waitFor();
  await checkAccessibility(page);

  await page.getByLabel("Find a route").fill("");
  await page.locator(".operation").evaluateAll((entries) => entries.forEach((entry) => (entry.open = true)));
  await page.locator(".description").nth(ROUTES - 1).waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /undefined|\[object Object/);
  await checkNoSidewaysScroll(page);
});

browserTest("the routes that take a key say so", async ({ open }) => {
  const page = await open("reference");
  const { paths } = JSON.parse(execFileSync("/usr/bin/python3", ["-c", PYYAML], { input: CONTRACT }));
  const keyed = Object.entries(paths).flatMap(([path, item]) =>
    Object.values(item).filter(({ security }) => security?.length).map(() => path),
  );
  await page.getByLabel("Find a route").fill("api key");
  const listed = await page.locator(".operation:visible > summary code").allTextContents();
  assert.deepEqual(listed.sort(), keyed.sort());
  await page.getByText("/metrics", { exact: true }).click();
  await page.getByText(/Authorization: Bearer KEY.*--api-key-file/).waitFor();
});

/**
 * Runs in the page: gives each route a new session, as a user would, and reads its command.
 * `steps` lists the routes to send first, each with the name of an example if not the first.
 */
async function collectCommands(steps) {
  const until = async (isDone) => {
    for (const end = Date.now() + 30_000; !isDone(); await new Promise((resolve) => setTimeout(resolve))) {
      if (Date.now() > end) throw new Error(`It never came true: ${isDone}`);
    }
  };
  const entries = [...document.querySelectorAll(".operation")];
  document.querySelector(".reference").hidden = true; // laying out every route is slow
  for (const entry of entries) entry.open = true;
  await until(() => entries.every((entry) => entry.querySelector("form")));
  const nameOf = (entry) => entry.firstChild.textContent.split(" ", 2).join(" ");
  const forms = new Map(entries.map((entry) => [nameOf(entry), entry.querySelector("form")]));
  const commands = [];
  for (const [route, form] of forms) {
    const creation = route.includes("{id}") ? [`POST /${route.split("/")[1]}`] : [];
    for (const step of steps[route] ?? creation) {
      const [name, example] = step.split(" as ");
      const earlier = forms.get(name);
      const picker = earlier.querySelector(":scope > label > select");
      if (picker) picker.value = example ?? picker.options[0].value;
      picker?.dispatchEvent(new Event("input", { bubbles: true }));
      earlier.querySelector(".reply > div").replaceChildren();
      earlier.querySelector("[type=submit]").click();
      await until(() => earlier.querySelector(".reply pre")?.textContent);
      await new Promise((resolve) => setTimeout(resolve));
    }
    commands.push([route, form.querySelector(".command").textContent]);
  }
  return commands;
}

/** The routes that need more than the first example of a creation. */
const STEPS = {
  "POST /mines/{id}/undo": ["POST /mines", "POST /mines/{id}/click"],
  "POST /mazes/{id}/undo": ["POST /mazes", "POST /mazes/{id}/step"],
  "POST /quadtrees/{id}/remove": ["POST /quadtrees", "POST /quadtrees/{id}/insert"],
  "POST /quadtrees/{id}/move": ["POST /quadtrees", "POST /quadtrees/{id}/insert"],
  "POST /quadtrees/{id}/undo": ["POST /quadtrees", "POST /quadtrees/{id}/insert"],
  "POST /bsts/{id}/undo": ["POST /bsts", "POST /bsts/{id}/insert"],
  "POST /checkers/join": ["POST /checkers as human"],
  "POST /checkers/{id}/undo": ["POST /checkers", "POST /checkers/{id}/move"],
  "POST /contests/join": ["POST /contests"],
  "POST /contests/{id}/start": ["POST /contests", "POST /contests/join"],
  "POST /contests/{id}/remove": ["POST /contests", "POST /contests/join"],
};

browserTest("the curl command of every route works in a shell", async ({ open }) => {
  const page = await open("reference");
  await page.getByText(`${ROUTES} of ${ROUTES} routes`).waitFor();
  const commands = await page.evaluate(collectCommands, STEPS);
  assert.equal(commands.length, ROUTES);
  const failures = [];
  for (const [route, command] of commands) {
    const { status, body } = await run(command);
    if (!(status >= 200 && status < 300)) failures.push(`${route}: ${command} got ${status} ${body}`);
  }
  assert.deepEqual(failures, []);
});

browserTest("an id is carried from a creation to the routes below it, until its deletion", async ({ open, allow }) => {
  allow(400, 422);
  const page = await open("reference");
  const creation = await formAt(page, "POST", "/quadtrees");
  const events = await formAt(page, "GET", "/quadtrees/{id}/events");
  await send(creation, "201");
  const shown = await creation.locator(".reply pre").first().getByText("watch_id").textContent();
  await send(events, "200");

  const insert = await formAt(page, "POST", "/quadtrees/{id}/insert");
  assert.equal(await insert.getByLabel("id", { exact: true }).inputValue(), JSON.parse(shown).id);
  const label = "it's $HOME `id` \\ <b>é";
  await insert.getByLabel("Body").fill(JSON.stringify({ x: 1, y: 2, label }, null, 2));
  await press(insert, "Copy as curl");
  await page.getByText("Copied the command").first().waitFor();
  assert.equal((await run(await page.evaluate(() => navigator.clipboard.readText()))).status, 200);
  await events.getByText('"version":1').waitFor();
  await press(events, "Stop");
  await events.getByText("Stopped.").waitFor();

  const query = await formAt(page, "GET", "/quadtrees/{id}/query");
  await query.getByText("Optional parameters").click();
  await query.getByLabel("label").fill(label);
  await query.getByLabel("label").press("Enter");
  await query.getByText(`"label": ${JSON.stringify(label)}`).waitFor();
  assert.equal(JSON.parse((await run(await query.locator(".command").textContent())).body).points[0].label, label);

  await insert.getByLabel("Body").fill("@openapi.yaml");
  assert.match(await insert.locator(".command").textContent(), /--data-raw '@openapi.yaml'/);
  await send(insert, /^4/);
  await send(await formAt(page, "DELETE", "/quadtrees/{id}"), "204");
  await insert.locator(".command").getByText("/quadtrees/ID/").waitFor();
});

browserTest("a link opens its route, which makes a session and asks for a key", async ({ open, serve, allow }) => {
  allow(401);
  const KEY = "0123456789abcdef0123456789abcdef";
  const folder = mkdtempSync(join(tmpdir(), "puzzled-"));
  writeFileSync(join(folder, "keys"), KEY, { mode: 0o600 });
  const server = await serve(["--api-key-file", join(folder, "keys")]).finally(() => rmSync(folder, { recursive: true }));
  const page = await open("reference/findValue", { server, size: "phone" });
  const find = page.locator("form.trial");
  await find.waitFor();
  const { y } = await entryAt(page, "GET", "/bsts/{id}/find").boundingBox();
  assert.ok(Math.abs(y) < 100, `the route is ${y} pixels from the top`);
  await press(find, "Send");
  await page.getByRole("dialog").getByLabel("API key").fill(KEY);
  await press(page, "Use this key");
  await find.getByText('"found": true').waitFor();
  assert.equal(await page.locator("#curl").textContent(), await find.locator(".command").textContent());
  await checkNoSidewaysScroll(page);

  await entryAt(page, "GET", "/metrics").locator("summary").click();
  assert.equal(new URL(page.url()).hash, "#reference/getMetrics");
  const command = await entryAt(page, "GET", "/metrics").locator(".command").textContent();
  assert.ok(!command.includes(KEY));
  assert.equal((await run(command, { KEY })).status, 200);

  for (const [words, paths] of [
    ["MAX_DIST", ["/quadtrees/{id}/nearest"]],
    ["points in a region", ["/quadtrees/{id}/query"]],
    ["delete checkers", ["/checkers/{id}"]],
    ["bsts found", ["/bsts/{id}/find"]],
  ]) {
    await page.getByLabel("Find a route").fill(words);
    assert.deepEqual(await page.locator(".operation:visible > summary code").allTextContents(), paths);
  }
  await page.goto(`${server.url}#reference/noSuchRoute`);
  await page.getByText("no route named noSuchRoute").first().waitFor();
});
