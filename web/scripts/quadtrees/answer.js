// The card that tells in words and a table what a query found.
import { h, table } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";

/** @typedef {import("./picture.js").Answer} Answer */
/** @typedef {import("./picture.js").Search} Search */

/** The longest page of a list that the server gives. */
export const PAGE = 100000;
/** The picture shows every hit; nobody reads a table of thousands. */
const MOST_ROWS = 50;

/** @param {number} value */
const short = (value) => String(Number(value.toPrecision(5)));

/**
 * @param {Search} search
 * @param {Answer} answer
 */
function summarise({ x, y, shape, k }, { points, nodes = [], total = 0 }) {
  const place = `(${short(x)}, ${short(y)})`;
  if (k) return `${counted(points.length, "point")} nearest to ${place}.`;
  const touched = (nodes.length === PAGE ? "at least " : "") + counted(nodes.length, "node");
  return `${counted(total, "hit")} in the ${shape} at ${place}, which touches ${touched}.`;
}

/**
 * @param {Search} search
 * @param {Answer} answer
 */
function tabulate({ k }, { points }) {
  const rows = points.slice(0, MOST_ROWS).map(({ id, label, x, y, distance = 0 }) => {
    const cells = [label || `#${id}`, ...(k ? [distance] : [x, y]).map(short)];
    return cells.map((cell) => h("td", {}, cell));
  });
  const titles = ["Point", ...(k ? ["Distance"] : ["x", "y"])];
  const hits = table(titles.map((title) => h("th", {}, title)), rows);
  if (points.length > MOST_ROWS) hits.prepend(h("caption", { class: "muted" }, `The first ${MOST_ROWS}`));
  return hits;
}

export class AnswerCard {
  #summary = h("p", { role: "status", class: "summary" });
  #hits = h("div", { class: "hits", tabindex: 0, role: "group", "aria-label": "The points found" });
  element = h("section", { class: "card stack" }, this.#summary, this.#hits);

  /**
   * @param {Search | null} search
   * @param {Answer} answer
   */
  show(search, answer) {
    this.#summary.textContent = search ? summarise(search, answer) : "Click the picture to query it.";
    this.#hits.hidden = answer.points.length === 0;
    this.#hits.replaceChildren(search ? tabulate(search, answer) : "");
  }
}
