// Starts Debian's Firefox and WebKit, which Playwright cannot drive. Each gives the same few WebDriver
// commands: `visit(url)`, `run(script, args)` and `perform(actions)`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MILLISECONDS = 30_000;
const WINDOW = { width: 1280, height: 900 };

// An interrupt does not reach the browsers' process groups, so it must go by way of "exit".
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Gives the first result of `attempt` that is truthy. A throw counts as "not yet". */
export async function until(what, attempt) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  let cause;
  while (Date.now() < deadline) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    await sleep(100);
  }
  throw new Error(`gave up waiting for ${what}`, { cause });
}

/** Runs the command in a home and a process group of its own, both of which go when the test ends. */
async function launch(t, home, command, flags) {
  const child = spawn(command, flags, { stdio: "ignore", detached: true, env: { PATH: process.env.PATH, HOME: home } });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const stop = () => process.kill(-child.pid);
  process.once("exit", stop);
  t.after(async () => {
    process.off("exit", stop);
    stop();
    await exited;
    rmSync(home, { recursive: true, maxRetries: 10 });
  });
}

/** Firefox's own protocol, Marionette, is WebDriver's commands as LENGTH:JSON. Gives `send(name, parameters)`. */
async function marionette(port) {
  const socket = connect(port, "127.0.0.1");
  const chunks = socket[Symbol.asyncIterator]();
  const receive = async () => {
    for (let bytes = Buffer.alloc(0); ; ) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
      const start = bytes.indexOf(":") + 1;
      if (start && bytes.length - start === parseInt(bytes)) return JSON.parse(bytes.subarray(start));
    }
  };
  await receive(); // its greeting
  return async (name, parameters) => {
    const command = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(command)}:${command}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  };
}

export async function startFirefox(t) {
  const home = mkdtempSync(join(tmpdir(), "puzzled-firefox-"));
  // Without DNS it calls on none of its maker's services.
  writeFileSync(join(home, "user.js"), 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n');
  await launch(t, home, "firefox-esr", ["--headless", "--marionette", "--profile", home]);
  const send = await marionette(await until("Firefox", () => Number(readFileSync(join(home, "MarionetteActivePort")))));
  await send("NewSession", {});
  await send("SetWindowRect", WINDOW);
  return {
    visit: (url) => send("Navigate", { url }),
    run: (script, args) => send("ExecuteScript", { script, args }),
    perform: (actions) => send("PerformActions", { actions }),
  };
}

/** WebKitWebDriver cannot choose a port by itself. */
async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

export async function startWebKit(t) {
  const port = await freePort();
  const home = mkdtempSync(join(tmpdir(), "puzzled-webkit-"));
  await launch(t, home, "xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  const url = `http://127.0.0.1:${port}`;
  const post = async (path, body) => {
    const reply = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until("WebKit", () => fetch(`${url}/status`));
  const session = `/session/${(await post("/session", { capabilities: {} })).sessionId}`;
  await post(`${session}/window/rect`, WINDOW);
  return {
    visit: (address) => post(`${session}/url`, { url: address }),
    run: (script, args) => post(`${session}/execute/sync`, { script, args }),
    perform: (actions) => post(`${session}/actions`, { actions }),
  };
}
