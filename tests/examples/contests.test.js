// The recipes for a daily puzzle and a race in docs/frontends.md, run as they are printed against the
// real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { startServer } from "../browser/support.js";

const guide = await readFile("docs/frontends.md", "utf8");
const [, daily, race] = /## A daily puzzle\n[^]*?```js\n([^]*?)```[^]*?```js\n([^]*?)```/.exec(guide);

// The recipes on a device with storage of its own.
function device() {
  const names = "({ call, join, standingsAround, followRace })";
  return runInNewContext(`${daily}${race}${names}`, { fetch, crypto, localStorage: {} });
}

const { call } = device();

async function createContest(t, fields) {
  const { url, stop } = await startServer();
  t.after(stop);
  const server = url.slice(0, -1);
  return { server, contest: await call(`${server}/contests`, fields) };
}

// Keeps a hand on the wall, and knows only what each move tells.
async function walkOut(url) {
  const turns = { N: "WNES", E: "NESW", S: "ESWN", W: "SWNE" };
  let heading = "N";
  let maze = await call(`${url}/move`, { directions: "" });
  while (maze.status !== "won") {
    heading = [...turns[heading]].find((side) => maze.exits.includes(side));
    maze = await call(`${url}/move`, { directions: heading });
  }
}

test("a daily gives each device one game, and its place in the standings", async (t) => {
  const { server, contest } = await createContest(t, { mode: "daily" });
  const [ada, bo] = [device(), device()];
  const games = [await ada.join(server, contest.code, "Ada"), await bo.join(server, contest.code, "Bo")];
  const [row, col] = games[0].start;
  const opened = await Promise.all(games.map(({ id }) => call(`${server}/mines/${id}/click`, { row, col })));

  assert.notEqual(games[0].id, games[1].id);
  assert.deepEqual(opened[0].board, opened[1].board);
  assert.deepEqual((await ada.join(server, contest.code, "Ada")).board, opened[0].board);
  const rows = await bo.standingsAround(server, games[1]);
  assert.deepEqual(rows.map(({ name }) => name).sort(), ["Ada", "Bo"]);
});

test("a race is followed from the lobby to the ranks", async (t) => {
  const fields = { mode: "race", game: "mazes", settings: { width: 5, height: 4 } };
  const { server, contest } = await createContest(t, fields);
  const [ada, bo] = [device(), device()];
  const games = [await ada.join(server, contest.code, "Ada"), await bo.join(server, contest.code, "Bo")];
  const [first, second] = games.map(({ id }) => `${server}/mazes/${id}`);
  const screen = new EventEmitter();
  const following = ada.followRace(server, games[0], (shown) => screen.emit(shown.status, shown));
  const [lobby, opening, ending] = ["waiting", "open", "closed"].map((status) => once(screen, status));

  assert.equal((await lobby)[0].entrants, 2);
  await call(`${server}/contests/${contest.id}/start`, {});
  await assert.rejects(call(`${first}/move`, { directions: "E" }), { code: "not_started" });
  await opening;
  await walkOut(second);
  await walkOut(first);
  await following;

  const [{ leaders }] = await ending;
  assert.deepEqual(
    leaders.map(({ rank, name }) => `${rank} ${name}`),
    ["1 Bo", "2 Ada"],
  );
  const replay = `${server}/mazes/${leaders[0].replay}`;
  assert.equal((await call(replay)).moves, leaders[0].moves);
  assert.equal((await call(`${replay}?version=0`)).moves, 0);
});
