// The card that tells in words and a table what a query found.
import { button, h, table } from "../shared/dom.js";
import { counted, withCommas } from "../shared/numbers.js";
import { PAGE } from "./tree.js";

/** @typedef {import("./tree.js").Answer} Answer */
/** @typedef {import("./tree.js").Item} Item */
/** @typedef {import("./tree.js").Search} Search */

/** The picture shows every hit; nobody reads a table of thousands. */
const MOST_ROWS = 50;

/**
 * @param {number} distance
 * @param {boolean} isEarth there the server measures in metres
 */
function writeDistance(distance, isEarth) {
  return isEarth
    ? `${(distance / 1000).toLocaleString("en", { maximumFractionDigits: 3 })} km`
    : distance.toLocaleString("en", { maximumSignificantDigits: 6 });
}

/**
 * @param {Search} search
 * @param {Answer} answer
 * @param {boolean} isEarth
 */
function summarise({ x, y, shape, radius = 0, k, label }, { points, nodes = [], total = 0 }, isEarth) {
  if (k) return `${counted(points.length, "point")} nearest to (${x}, ${y}).`;
  const cut = total > points.length ? ` Only the first ${withCommas(points.length)} are marked.` : "";
  if (label) return `${counted(total, "point")} with “${label}” in the name.${cut}`;
  const touched = (nodes.length === PAGE ? "at least " : "") + counted(nodes.length, "node");
  const region = `${shape} of radius ${writeDistance(radius, isEarth)} at (${x}, ${y})`;
  return `${counted(total, "hit")} in the ${region}, which touches ${touched}.${cut}`;
}

export class AnswerCard {
  #summary = h("p", { role: "status", class: "summary" });
  #hits = h("div", { class: "hits", tabindex: 0, role: "group", "aria-label": "The points found" });
  #saver;
  #visit;

  /**
   * @param {HTMLElement} saver the buttons that save the hits
   * @param {(point: Item) => void} visit shows a point in the picture
   */
  constructor(saver, visit) {
    this.#saver = saver;
    this.#visit = visit;
    this.element = h("section", { class: "card stack" }, this.#summary, this.#hits, saver);
  }

  /**
   * @param {Search | null} search
   * @param {Answer} answer
   * @param {boolean} isEarth
   */
  show(search, answer, isEarth) {
    this.#summary.textContent = search ? summarise(search, answer, isEarth) : "Click the picture to query it.";
    this.#hits.hidden = this.#saver.hidden = answer.points.length === 0;
    this.#hits.replaceChildren(search ? this.#tabulate(search, answer, isEarth) : "");
  }

  /**
   * @param {Search} search
   * @param {Answer} answer
   * @param {boolean} isEarth
   */
  #tabulate({ k }, { points }, isEarth) {
    const rows = points.slice(0, MOST_ROWS).map((point) => {
      const name = button(point.label || `#${point.id}`, () => this.#visit(point), { title: "Show in the picture" });
      const figures = k ? [writeDistance(point.distance ?? Infinity, isEarth)] : [point.x, point.y].map(String);
      return [name, ...figures].map((cell) => h("td", {}, cell));
    });
    const axes = isEarth ? ["Longitude", "Latitude"] : ["x", "y"];
    const titles = ["Point", ...(k ? ["Distance"] : axes)];
    const hits = table(titles.map((title) => h("th", {}, title)), rows);
    if (points.length > MOST_ROWS) hits.prepend(h("caption", { class: "muted" }, `The first ${MOST_ROWS}`));
    return hits;
  }
}
