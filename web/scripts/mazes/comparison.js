// The table that compares the searches. They run on a copy, so the displayed search is unchanged.
import { button, h, table } from "../shared/dom.js";
import { withCommas } from "../shared/numbers.js";
import { copyMaze } from "./copy.js";
import { OUTCOMES, SEARCHES } from "./searches.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./maze.js").Search} Search */

/** A larger maze is real work for the server, so it is compared only on request. */
const MOST_CELLS_UNASKED = 10_000;

/** @param {Maze} maze */
async function runAll(maze) {
  const copy = await copyMaze(maze);
  /** @type {Search[]} */
  const searches = [];
  try {
    for (const algorithm of SEARCHES.keys()) {
      searches.push(await copy.search("solve", { algorithm }, { brief: true }));
    }
  } finally {
    await copy.discard();
  }
  return searches;
}

/** @param {Search[]} searches */
function tabulate(searches) {
  const heads = ["Search", "Steps", "Visited", "Path"].map((name) => h("th", { scope: "col" }, name));
  const rows = searches.map(({ algorithm, status, steps, visited, length }) => [
    h("th", { scope: "row" }, SEARCHES.get(algorithm)?.title),
    h("td", {}, withCommas(steps)),
    h("td", {}, withCommas(visited)),
    h("td", {}, length === null ? OUTCOMES[status] : withCommas(length)),
  ]);
  return table(heads, rows);
}

export class Comparison {
  #body = h("div");
  element = h("section", { class: "card" }, h("h2", {}, "The searches on this maze"), this.#body);
  /** @type {string | undefined} */
  #shown;

  /**
   * @param {Maze | null} maze
   * @param {boolean} isWatcher a whole class may be watching, so a watcher compares only on request
   */
  show(maze, isWatcher) {
    this.element.hidden = !maze;
    if (!maze || maze.watch_id === this.#shown) return;
    this.#shown = maze.watch_id;
    const compare = async () => {
      ask.disabled = true;
      try {
        const searches = await runAll(maze);
        if (maze.watch_id === this.#shown) this.#body.replaceChildren(tabulate(searches));
      } finally {
        ask.disabled = false;
      }
    };
    const ask = button("Compare them", compare);
    this.#body.replaceChildren(ask);
    if (!isWatcher && maze.width * maze.height <= MOST_CELLS_UNASKED) compare();
  }
}
