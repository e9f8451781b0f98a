// Runs the real server and Chromium for a file of tests, and fails a test on any console error.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const BINARY = process.env.PUZZLED_BINARY ?? fileURLToPath(new URL("../../build/puzzled", import.meta.url));

/** Far above what a step takes on a busy machine: it is there to end a hang. */
const PATIENCE_MILLISECONDS = 30_000;

const DAY_MILLISECONDS = 86_400_000;

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

/** Starts the binary on a free loopback port, and gives `{ url, stop }`. The URL ends in a slash. */
export async function startServer(flags = []) {
  const child = spawn(BINARY, ["--port", "0", "--log", "off", ...flags]);
  await once(child, "spawn");
  const exited = once(child, "exit");
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };
  const url = await new Promise((resolve, reject) => {
    const said = [];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => {
        said.push(line);
        const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
        if (address) resolve(`${address[0]}/`);
      });
    }
    child.once("close", () => reject(new Error(`The server ended: ${said.join("\n")}`)));
  });
  return { url, stop };
}

/** A daily's round ends at midnight UTC, so a test of one waits if that is near. */
export async function avoidMidnight() {
  while (DAY_MILLISECONDS - (Date.now() % DAY_MILLISECONDS) < 2 * PATIENCE_MILLISECONDS) await sleep(1000);
}

function launchBrowser() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH; `make test-browser` installs it");
  return chromium.launch({ executablePath });
}

let sharedServer;
let sharedBrowser;

after(async () => {
  await (await sharedServer)?.stop();
  await (await sharedBrowser)?.close();
});

/**
 * A test whose body is given:
 * - `open(address, { size, scheme, server, prepare })`: a new visitor's page at "mines", "mines/ID"
 *   or a whole URL. `size` is "desktop" or "phone", `scheme` "light" or "dark", `server` one from
 *   `serve`, and `prepare(page)` runs before the page loads.
 * - `allow(...)`: excuses the browser's own line for these statuses, or lines that match a RegExp.
 * - `serve(flags)`: a server of the test's own.
 * - `url`: that of the file's shared server.
 */
export function browserTest(name, body) {
  test(name, async (t) => {
    sharedServer ??= startServer();
    sharedBrowser ??= launchBrowser();
    const [shared, browser] = await Promise.all([sharedServer, sharedBrowser]);
    const errors = [];
    const excuses = [];
    const visitors = [];
    const servers = [];
    t.after(async () => {
      await Promise.all(visitors.map((visitor) => visitor.close()));
      await Promise.all(servers.map((server) => server.stop()));
    });

    const open = async (address, { size = "desktop", scheme = "light", server = shared, prepare } = {}) => {
      const permissions = ["clipboard-read", "clipboard-write"];
      const visitor = await browser.newContext({ ...SCREENS[size], colorScheme: scheme, permissions });
      visitors.push(visitor);
      visitor.setDefaultTimeout(PATIENCE_MILLISECONDS);
      visitor.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      visitor.on("weberror", (thrown) => errors.push(thrown.error().stack || String(thrown.error())));
      const page = await visitor.newPage();
      await prepare?.(page);
      await page.goto(URL.canParse(address) ? address : `${server.url}#${address}`);
      return page;
    };
    const allow = (...expected) => excuses.push(...expected.map(asPattern));
    const serve = async (flags) => {
      const server = await startServer(flags);
      servers.push(server);
      return server;
    };

    const unexcused = () => errors.filter((line) => !excuses.some((excuse) => excuse.test(line)));
    try {
      await body({ open, allow, serve, url: shared.url });
    } catch (failure) {
      for (const line of unexcused()) t.diagnostic(`console: ${line}`);
      throw failure;
    }
    assert.deepEqual(unexcused(), [], "the console must show no error");
  });
}

function asPattern(expected) {
  return expected instanceof RegExp ? expected : new RegExp(`^Failed to load resource.* status of ${expected}`);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Drops a file of this text on the view's picture. */
export async function drop(page, name, text) {
  const carry = (file) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([file.text], file.name));
    return transfer;
  };
  const dataTransfer = await page.evaluateHandle(carry, { name, text });
  await page.locator("canvas:visible").dispatchEvent("drop", { dataTransfer });
}

/** What the view's canvas shows once it has drawn all that is due. */
export function picture(page) {
  return page.locator("canvas:visible").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

/** Gives `touch(type, fingers)`, for the gestures that Playwright's single tap cannot make. */
export async function touchScreen(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, touchPoints = []) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Keeps the requests that match from the server until `release()`. `held` lists them as they come. */
export async function holdRequests(page, pattern) {
  const held = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => {
    held.push(route.request());
    await released;
    await route.continue();
  });
  return { held, release };
}

/** The link that the view's share button copies, for `open` to show on a second page. */
export async function watchLink(page) {
  await press(page, "Copy watch link");
  await page.locator("#notice").getByText("Copied a link").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Fails on a serious or critical finding. The page's policy forbids a script tag, but not the debugger. */
export async function checkAccessibility(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false, resultTypes: ["violations"] }));
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  assert.deepEqual(findings, []);
}

export async function checkNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} pixels wide`);
}
