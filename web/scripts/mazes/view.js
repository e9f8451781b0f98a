// The maze view: watch a search find its way, or walk there yourself.
import { button, h, titleRow } from "../shared/dom.js";
import { bindKeys, keyHelp } from "../shared/keys.js";
import { Comparison } from "./comparison.js";
import { firstMaze, mazeForm } from "./form.js";
import { createPlayArea } from "./play.js";
import { Playback } from "./playback.js";
import { describeSearch, listFrontier } from "./searches.js";
import { Session } from "../shared/session.js";

/** @typedef {[number, number]} Cell */

/**
 * @typedef {object} Search
 * @property {string} algorithm
 * @property {string} status
 * @property {number} steps
 * @property {number} visited
 * @property {string[]} visited_cells
 * @property {number | null} length
 * @property {Cell[]} path
 * @property {Cell[]} frontier
 */

/**
 * @typedef {import("../shared/session.js").Common & {
 *   width: number, height: number, cells: string[], start: Cell, goals: Cell[],
 *   generator: string | null, seed: string | null, fog: boolean,
 *   player: Cell, moves: number, bumps: number, status: string, search: Search | null
 * }} Maze
 */

const KEY_HELP = { b: "breadth-first", d: "depth-first", r: "reset", q: "close" };
const LEGEND = ["visited", "path", "waiting", "you"];

class MazeView {
  #status = h("p", { class: "status", role: "status" });
  #frontier = h("div", { class: "frontier row" });
  #comparison = new Comparison();
  #restart = button("Start a new maze", () => this.#form.requestSubmit(), { class: "primary", hidden: true });
  /** @type {Session<Maze>} */
  #session;
  #play;
  #playback;
  #form;

  /** @param {import("../shared/session.js").Context} context */
  constructor(context) {
    this.#session = new Session(context, (maze) => this.#show(maze));
    this.#play = createPlayArea(this.#session, context.signal);
    this.#playback = new Playback(this.#session);
    this.#form = mazeForm(context.root, (source) => this.#create(source));
    this.#form.hidden = this.#session.isWatcher;
    this.#layOut(context.root);
    if (!this.#session.isWatcher) this.#bindKeys(context.signal);
  }

  start() {
    return this.#session.start(firstMaze());
  }

  /** @param {HTMLElement} root */
  #layOut(root) {
    const legend = LEGEND.map((name) => h("span", { class: `sign ${name}` }, name));
    const board = h(
      "div",
      { class: "card stack board" },
      h("div", { class: "row heading" }, this.#status, h("div", { class: "row legend muted" }, ...legend)),
      this.#restart,
      this.#play.element,
      this.#frontier,
    );
    const controls = h(
      "div",
      { class: "stack" },
      this.#playback.element,
      this.#comparison.element,
      this.#form,
      button("Close session", () => this.#close()),
    );
    const help = h("div", { class: "row keys muted", hidden: this.#session.isWatcher }, ...keyHelp(KEY_HELP));
    root.append(
      titleRow("Mazes", help, this.#session.shareControl()),
      h("div", { class: "split" }, board, controls),
    );
  }

  /** @param {AbortSignal} signal */
  #bindKeys(signal) {
    const actions = {
      b: () => this.#playback.play("bfs"),
      d: () => this.#playback.play("dfs"),
      r: () => this.#playback.reset(),
      q: () => this.#close(),
    };
    bindKeys(actions, signal);
  }

  /** @param {Maze | null} maze */
  #show(maze) {
    const { isWatcher } = this.#session;
    const search = maze?.search;
    const idle = maze ? `${maze.width} × ${maze.height}. No search yet.` : "There is no maze now.";
    // A screen reader should hear how a search ends, and not each of its steps.
    this.#status.ariaLive = search?.status === "running" ? "off" : "polite";
    this.#status.textContent = search ? describeSearch(search) : idle;
    const hint = maze ? "A search shows its stack or queue here." : "";
    this.#frontier.replaceChildren(...(search ? listFrontier(search) : [h("span", { class: "muted" }, hint)]));
    this.#restart.hidden = maze !== null || isWatcher;
    this.#play.show(maze);
    this.#playback.show(maze);
    this.#comparison.show(maze, isWatcher);
  }

  /** @param {object} source fields, or a File */
  async #create(source) {
    this.#playback.pause();
    await this.#session.create(source);
    this.#play.focus(); // or key presses would go to the form
  }

  #close() {
    this.#playback.pause();
    return this.#session.close();
  }
}

/** @param {import("../shared/session.js").Context} context */
export function mount(context) {
  return new MazeView(context).start();
}
