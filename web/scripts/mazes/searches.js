// The searches that the server offers, and a search's progress in words.
import { h } from "../shared/dom.js";
import { withCommas } from "../shared/numbers.js";

export const SEARCHES = new Map([
  ["bfs", { title: "Breadth-first", holder: "Queue" }],
  ["dfs", { title: "Depth-first", holder: "Stack" }],
  ["astar", { title: "A*", holder: "Priority queue" }],
  ["greedy", { title: "Greedy", holder: "Priority queue" }],
  ["wall-follower", { title: "Wall follower", holder: "Stack" }],
]);

/** @type {Record<string, string>} */
export const OUTCOMES = { running: "searching", solved: "solved", unsolvable: "no way", gave_up: "gave up" };

/** A stack can hold millions of cells; only this many, the next to be taken, are listed. */
const MOST_LISTED = 7;

/** @param {import("./maze.js").Search} search */
function describeSearch({ algorithm, status, steps, visited, length }) {
  const path = length === null ? "" : `, path ${withCommas(length)}`;
  const counts = `Steps ${withCommas(steps)}, visited ${withCommas(visited)}${path}`;
  return `${SEARCHES.get(algorithm)?.title}: ${OUTCOMES[status]}. ${counts}.`;
}

/**
 * The stack from its top, or the queue from its front: the cell to be taken next comes first.
 * @param {import("./maze.js").Search} search
 */
function listFrontier({ algorithm, frontier }) {
  const holder = SEARCHES.get(algorithm)?.holder;
  const isStack = holder === "Stack";
  const listed = isStack ? frontier.slice(-MOST_LISTED).reverse() : frontier.slice(0, MOST_LISTED);
  const rest = frontier.length - listed.length;
  return [
    h("h2", {}, `${holder} of ${withCommas(frontier.length)}, ${isStack ? "top" : "front"} first`),
    h("ol", {}, ...listed.map((cell) => h("li", {}, cell.join(",")))),
    h("span", { class: "muted" }, rest > 0 && `and ${withCommas(rest)} more`),
  ];
}

/** The words above a picture of a search, and its stack or queue below. */
export class SearchReport {
  status = h("p", { class: "status", role: "status" });
  frontier = h("div", { class: "frontier row" });

  /**
   * @param {import("./maze.js").Search | null | undefined} search
   * @param {string} idle what to say without one
   */
  show(search, idle) {
    // A screen reader should hear how a search ends, and not each of its steps.
    this.status.ariaLive = search?.status === "running" ? "off" : "polite";
    const text = search ? describeSearch(search) : idle;
    if (this.status.textContent !== text) this.status.textContent = text;
    this.frontier.replaceChildren(...(search ? listFrontier(search) : []));
  }
}
