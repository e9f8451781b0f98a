// Plays each view briefly in Firefox and WebKit, with a real pointer and keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";

import { startServer } from "../support.js";
import { startFirefox, startWebKit, until } from "./drivers.js";

/** What a player does in each view, and what the page must then show. */
const PLAYS = {
  async mines({ click, see }) {
    await click('[data-row="4"][data-col="4"]');
    await see('[data-status="playing"], [data-status="won"]');
  },
  async mazes({ press, see, type }) {
    await see("main", "No search yet");
    await type("s");
    await see("main", "Queue of");
    await press("Solve");
    await see("main", "Breadth-first: solved");
  },
  async checkers({ click, see }) {
    await click('.board > .movable[value="11"]');
    await click('.board > .target[value="15"]');
    await see("main", "Green played");
  },
  async contests({ click, press, see, type }) {
    await press("Make the contest");
    await see("main button", "Copy invitation");
    await click('main [name="name"]');
    await type("Ada");
    await press("Join");
    await click('[data-row="4"][data-col="4"]');
    await see('[data-status="playing"], [data-status="won"]');
  },
  async quadtrees({ see, type }) {
    await see("main", "200 points in");
    await type("a");
    await see("main", "250 points in");
  },
  async bsts({ press, see }) {
    await see("main svg", "50");
    await press("Insert");
    await see("main svg", "40");
  },
  async checkerboard({ press, see }) {
    await press("Classic");
    await see("#curl", "light=%23ff0000");
  },
  async exercises({ press, see }) {
    await see(".prose");
    await press("Check");
    await see(".verdict");
  },
  async reference({ click, press, see }) {
    await click(".operation > summary code", "/healthz");
    await press("Send");
    await see('[role="status"]', "200");
  },
};

/** Runs in the page: the middle of the first such element that shows, and whose text has `text`. */
function locate(selector, text) {
  const fits = (each) => each.getClientRects().length && !each.disabled && each.textContent.includes(text);
  const element = [...document.querySelectorAll(selector)].find(fits);
  element?.scrollIntoView({ block: "center", behavior: "instant" });
  const box = element?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/** Runs in the page. Faults go into the document, since a driver's scripts may not share its variables. */
function recordFaults() {
  const record = (event) => (document.body.dataset.faults += `${event.message ?? event.reason}\n`);
  document.body.dataset.faults = "";
  window.addEventListener("error", record);
  window.addEventListener("unhandledrejection", record);
}

function playerOf(browser) {
  const run = (work, ...args) => browser.run(`return (${work})(...arguments)`, args);
  const see = (selector, text = "") => until(`${selector} ${text}`, () => run(locate, selector, text));
  const click = async (selector, text) => {
    const move = { type: "pointerMove", ...(await see(selector, text)) };
    const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await browser.perform([{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }]);
  };
  const type = (text) => {
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    return browser.perform([{ type: "key", id: "keyboard", actions }]);
  };
  return { run, see, click, type, press: (label) => click("main button", label) };
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(name, async (t) => {
    const server = await startServer();
    t.after(server.stop);
    const browser = await start(t);
    const player = playerOf(browser);
    await browser.visit(`${server.url}#checkerboard`);
    await player.see("main h1");
    const views = await player.run(() => [...document.querySelectorAll("#views a")].map(({ hash }) => hash.slice(1)));
    assert.deepEqual(views, Object.keys(PLAYS));
    for (const view of views) {
      await t.test(view, async () => {
        await player.run(recordFaults);
        await player.click(`#views [href="#${view}"]`);
        await player.see(`main > .${view} h1`);
        await PLAYS[view](player);
        assert.equal(await player.run(() => document.body.dataset.faults), "");
      });
    }
  });
}
