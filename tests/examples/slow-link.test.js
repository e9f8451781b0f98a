// The recipe for a slow link in docs/frontends.md, run as it is printed against the real server.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { startServer } from "../browser/support.js";

const guide = await readFile("docs/frontends.md", "utf8");
const [, recipe] = /## A slow link\n[^]*?```js\n([^]*?)```/.exec(guide);

test("taps made while a request is in flight go in the next one", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const layout = ["*".repeat(9), ".".repeat(9)];
  const created = await fetch(`${server.url}mines`, { method: "POST", body: JSON.stringify({ layout }) });
  const movesSender = runInNewContext(`${recipe}; movesSender`, { fetch, crypto });
  const drawn = [];
  const send = movesSender(`${server.url}mines/${(await created.json()).id}`, (game) => drawn.push(game));

  const taps = [...layout[1]].map((_, col) => send({ action: "click", row: 1, col }));
  await Promise.all([...taps, send({ action: "click", row: 0, col: 0 })]);

  assert.deepEqual(
    drawn.map(({ version, applied, status }) => [version, applied, status]),
    [
      [1, 1, "playing"],
      [2, 8, "won"],
    ],
  );
  await assert.rejects(send({ action: "click", row: 0, col: 0 }), /this game is won/);
});
