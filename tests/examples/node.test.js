// The TypeScript client and the one-file page work against the real server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import { browserTest, checkAccessibility, press, startServer } from "../browser/support.js";

const CLIENT = join(dirname(process.env.PUZZLED_BINARY ?? "build/puzzled"), "examples/searches.mjs");

const html = await readFile("examples/maze.html");
const otherOrigin = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(html));
await once(otherOrigin.listen(0, "127.0.0.1"), "listening");
after(() => otherOrigin.close());

async function send(method, url, fields) {
  const reply = await fetch(url, { method, body: JSON.stringify(fields) });
  assert.ok(reply.ok, `${method} ${url} got ${reply.status}`);
  return reply.status === 204 ? null : reply.json();
}

/** Gives the page, and the URL of the maze that it made. */
async function openExample(open, url) {
  const origin = new URL(url).origin;
  let created;
  const page = await open(`http://127.0.0.1:${otherOrigin.address().port}/?server=${url}`, {
    prepare: (blank) => void (created = blank.waitForResponse(`${origin}/mazes`)),
  });
  await page.getByText("Moves: 0").waitFor();
  return { page, maze: origin + (await created).headers().location };
}

test("the typed client prints what the server reports of each search", async (t) => {
  const server = await startServer();
  t.after(server.stop);
  const { stdout } = await promisify(execFile)(process.execPath, [CLIENT, server.url]);
  const { id } = await send("POST", `${server.url}mazes`, { width: 40, height: 30, loops: 0.5, seed: "lecture" });
  let expected = "";
  for (const algorithm of ["dfs", "bfs", "astar", "greedy"]) {
    const { search } = await send("POST", `${server.url}mazes/${id}/solve`, { algorithm });
    expected += `${algorithm} visits ${search.visited} cells for a path of ${search.length}\n`;
  }
  assert.equal(stdout, expected);
});

browserTest("fast keys walk the page's maze to its goal", async ({ open, url }) => {
  const { page, maze } = await openExample(open, url);
  const { cells } = await send("GET", maze);
  const twin = await send("POST", `${url}mazes`, { cells });
  const { path } = (await send("POST", `${url}mazes/${twin.id}/solve`)).search;
  const keys = { "0,-1": "ArrowUp", "0,1": "ArrowDown", "-1,0": "ArrowLeft", "1,0": "ArrowRight" };
  for (const [index, [x, y]] of path.slice(1).entries()) {
    await page.keyboard.press(keys[[x - path[index][0], y - path[index][1]]]);
  }
  await page.getByText(`Moves: ${path.length - 1}. You are out!`).waitFor();
  await page.locator("img").evaluate((picture) => picture.decode());
  await checkAccessibility(page);
});

browserTest("the page tells of a wall, and of its maze's end", async ({ open, allow, url }) => {
  allow(422);
  const { page, maze } = await openExample(open, url);
  await press(page, "North");
  await page.getByRole("alert").getByText("wall").waitFor();
  await page.locator("img").evaluate((picture) => picture.decode());
  await send("DELETE", maze);
  await page.getByText("This maze is gone").waitFor();
});
