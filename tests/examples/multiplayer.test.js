// The recipes of docs/multiplayer.md, run as they are printed against the real server.
import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { avoidMidnight, startServer } from "../browser/support.js";

const guide = await readFile("docs/multiplayer.md", "utf8");
const recipes = [...guide.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code).join("");

// The recipes on a device with storage of its own. `differences` replaces its globals.
function device(differences = {}) {
  const names = "({ call, follow, join, invite, accept, move, millisecondsLeft, leaderboard, localStorage })";
  const globals = { fetch, crypto, setTimeout, AbortSignal, JSON, localStorage: {}, ...differences };
  return runInNewContext(recipes + names, globals);
}

const { call } = device();

async function serveWithAppKey(t) {
  const folder = await mkdtemp(join(tmpdir(), "puzzled-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "keys"), /PUZZLED_APP_KEYS=(\S+)/.exec(guide)[1]);
  const { url, stop } = await startServer(["--app-key-file", join(folder, "keys")]);
  t.after(stop);
  return url.slice(0, -1);
}

async function createContest(t, fields) {
  const server = await serveWithAppKey(t);
  const contests = `${server}/contests`;
  return { server, contests, contest: await call(contests, fields) };
}

// Makes the first legal move at each of this device's turns, and gives the finished game.
async function playOut(phone) {
  const moves = [];
  let last;
  await phone.follow(phone.localStorage.seat, (game) => {
    last = game;
    if (game.status === "playing" && game.turn === game.side) moves.push(phone.move(game.legal_moves[0]));
  });
  await Promise.all(moves);
  return last;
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

test("two devices finish a game, though one loses a reply and the other restarts", async (t) => {
  const server = await serveWithAppKey(t);
  let movesSent = 0;
  const losingOneReply = async (url, request) => {
    const reply = await fetch(url, request);
    if (url.endsWith("/move") && ++movesSent === 2) throw new TypeError("the link dropped");
    return reply;
  };
  const [ada, bo] = [device({ fetch: losingOneReply }), device()];
  await bo.accept(server, await ada.invite(server, "Ada"), "Bo");

  const ends = await Promise.all([playOut(ada), playOut(device({ localStorage: bo.localStorage }))]);

  assert.deepEqual(ends.map(({ side, status }) => `${side} ${status}`), ["top over", "bottom over"]);
  assert.equal(ends[0].fen, ends[1].fen);
  assert.equal(movesSent, Math.ceil(ends[0].plies / 2) + 1);
});

test("a device whose clock is an hour fast counts down the right time", async (t) => {
  const server = await serveWithAppKey(t);
  const ada = device({ Date: { now: () => Date.now() + 3_600_000, parse: Date.parse } });
  await device().accept(server, await ada.invite(server, "Ada"), "Bo");
  const game = await ada.call(ada.localStorage.seat);

  assert.equal(ada.millisecondsLeft(game, "bottom"), 300_000);
  assert.equal(Math.round(ada.millisecondsLeft(game, "top") / 60_000), 5);
});

test("a daily gives each device one game, and its place in the standings", async (t) => {
  await avoidMidnight();
  const { server, contests, contest } = await createContest(t, { mode: "daily" });
  const [ada, bo] = [device(), device()];
  const games = [await ada.join(contests, contest.code, "Ada"), await bo.join(contests, contest.code, "Bo")];
  const [row, col] = games[0].start;
  const opened = await Promise.all(games.map(({ id }) => call(`${server}/mines/${id}/click`, { row, col })));

  assert.notEqual(games[0].id, games[1].id);
  assert.deepEqual(opened[0].board, opened[1].board);
  assert.deepEqual((await ada.join(contests, contest.code, "Ada")).board, opened[0].board);
  const { total, top, near } = await bo.leaderboard(server, games[1]);
  assert.equal(total, 2);
  for (const rows of [top, near]) assert.deepEqual(rows.map(({ name }) => name).sort(), ["Ada", "Bo"]);
});

test("a race is followed from the lobby to the ranks", async (t) => {
  const fields = { mode: "race", game: "mazes", settings: { width: 5, height: 4 } };
  const { server, contests, contest } = await createContest(t, fields);
  const [ada, bo] = [device(), device()];
  const games = [await ada.join(contests, contest.code, "Ada"), await bo.join(contests, contest.code, "Bo")];
  const [first, second] = games.map(({ id }) => `${server}/mazes/${id}`);
  const screen = new EventEmitter();
  const race = `${contests}/${games[0].contest.watch_id}`;
  const following = ada.follow(race, (shown) => screen.emit(shown.status, shown));
  const [lobby, opening, ending] = ["waiting", "open", "closed"].map((status) => once(screen, status));

  assert.equal((await lobby)[0].entrants, 2);
  await call(`${contests}/${contest.id}/start`, {});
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
