// Depth-first and breadth-first search side by side, step for step, each on its own copy of the maze.
import { h } from "../shared/dom.js";
import { copyMaze } from "./copy.js";
import { Picture } from "./picture.js";
import { SEARCHES, SearchReport } from "./searches.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./maze.js").Search} Search */

const ALGORITHMS = ["dfs", "bfs"];

export class SearchPair {
  /** @type {Maze | null} */
  #maze = null;
  /** @type {Promise<Awaited<ReturnType<typeof copyMaze>>>[] | null} */
  #copies = null;
  /** @type {Search[]} */
  #searches = [];
  /** @type {Promise<unknown>} the latest request, which the next waits for, so that replies are shown in order */
  #queue = Promise.resolve();
  #sides;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#sides = ALGORITHMS.map((algorithm) => ({
      title: SEARCHES.get(algorithm)?.title,
      report: new SearchReport(),
      picture: new Picture(`The maze, searched ${SEARCHES.get(algorithm)?.title.toLowerCase()}`, signal),
    }));
    const columns = this.#sides.map(({ report, picture }) =>
      h("div", { class: "stack" }, report.status, picture.element, report.frontier),
    );
    this.element = h("div", { class: "pair", hidden: true }, ...columns);
    signal.addEventListener("abort", () => this.clear());
  }

  get hasEnded() {
    return this.#searches.length > 0 && this.#searches.every(({ status }) => status !== "running");
  }

  /** @param {Maze | null} maze null while the pair is out of sight */
  show(maze) {
    const isAnother = maze?.watch_id !== this.#maze?.watch_id;
    this.#maze = maze;
    this.element.hidden = !maze;
    if (isAnother) this.clear();
    else this.#draw();
  }

  clear() {
    const copies = this.#copies ?? [];
    this.#queue.then(() => Promise.allSettled(copies.map(async (copy) => (await copy).discard())));
    this.#copies = null;
    this.#searches = [];
    this.#draw();
  }

  /**
   * @param {string} action "step" or "solve"
   * @param {object} body
   */
  async run(action, body) {
    const maze = this.#maze;
    if (!maze) return;
    const copies = (this.#copies ??= ALGORITHMS.map(() => copyMaze(maze)));
    /** @type {(algorithm: string, side: number) => Promise<Search>} */
    const search = async (algorithm, side) =>
      (await copies[side]).search(action, { ...body, algorithm }, { omit: "cells,operations" });
    const replies = this.#queue.then(() => Promise.all(ALGORITHMS.map(search)));
    this.#queue = replies.catch(() => {});
    try {
      const searches = await replies;
      if (this.#copies === copies) this.#searches = searches;
      this.#draw();
    } catch (error) {
      if (this.#copies === copies) this.clear(); // the two may be out of step now
      throw error;
    }
  }

  #draw() {
    this.#sides.forEach(({ title, report, picture }, side) => {
      const search = this.#searches[side] ?? null;
      picture.show(this.#maze && { ...this.#maze, search });
      report.show(search, this.#maze ? `${title}: not started.` : "");
    });
  }
}
