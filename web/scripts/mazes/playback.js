// The controls that run a search, or two side by side: play, pause, single step and speed.
import { button, choice, field, h, slider } from "../shared/dom.js";
import { clearNotice, confirmLoss } from "../shared/frame.js";
import { withCommas } from "../shared/numbers.js";
import { isFoggy } from "./maze.js";
import { SEARCHES } from "./searches.js";

/** In steps a second. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];
const FIRST_SPEED = 100;
/** Greater speeds take more steps in each request. */
const MOST_REQUESTS_A_SECOND = 20;
/** Stands in the menu of searches for the two that run side by side. */
export const PAIR = "pair";

export class Playback {
  #session;
  #pair;
  #chosen;
  /** @type {object | null} stands for the present run, so that an older loop knows to stop */
  #run = null;
  #algorithm = choice([...[...SEARCHES].map(([value, { title }]) => [value, title]), [PAIR, "Side by side"]]);
  #speed = slider(
    "Speed",
    { max: SPEEDS.length - 1, value: SPEEDS.indexOf(FIRST_SPEED) },
    (at) => `${withCommas(SPEEDS[at])}/s`,
  );
  #toggle = button("Play", () => this.toggle(), { class: "primary" });
  #followed = "";

  /**
   * @param {import("../client/session.js").Session<import("./maze.js").Maze>} session
   * @param {import("./pair.js").SearchPair} pair
   * @param {() => void} chosen is called when `isPaired` may have changed
   */
  constructor(session, pair, chosen) {
    this.#session = session;
    this.#pair = pair;
    this.#chosen = chosen;
    this.element = h(
      "fieldset",
      { class: "card stack", "aria-label": "Search" },
      h("div", { class: "row" }, field("Search", this.#algorithm), this.#speed),
      h(
        "div",
        { class: "row transport" },
        this.#toggle,
        button("Step", () => this.runOnce("step"), { "data-repeats": true }),
        button("Solve", () => this.runOnce("solve")),
        button("Reset", () => this.reset()),
      ),
    );
    this.#algorithm.addEventListener("change", chosen);
    session.context.signal.addEventListener("abort", () => this.pause());
  }

  get isPaired() {
    return this.#algorithm.value === PAIR;
  }

  /** @param {import("./maze.js").Maze | null} maze */
  show(maze) {
    this.element.disabled = !maze || isFoggy(maze) || this.#session.isWatcher;
    if (this.element.disabled) {
      this.pause();
      if (this.isPaired) this.#algorithm.selectedIndex = 0;
    }
    // Set the menu only when the algorithm changes, or each step would undo the user's choice.
    const algorithm = maze?.search?.algorithm ?? "";
    if (algorithm && algorithm !== this.#followed && !this.#run && !this.isPaired) this.#algorithm.value = algorithm;
    this.#followed = algorithm;
  }

  async play(algorithm = this.#algorithm.value) {
    if (this.element.disabled) return;
    const run = {};
    this.#run = run;
    this.#algorithm.value = algorithm;
    this.#chosen();
    this.#toggle.textContent = "Pause";
    clearNotice();
    try {
      if (this.#hasEnded()) await this.#rewind();
      while (this.#run === run && !this.#hasEnded()) await this.#advance();
    } finally {
      if (this.#run === run) this.pause();
    }
  }

  pause() {
    this.#run = null;
    this.#toggle.textContent = "Play";
  }

  toggle() {
    return this.#run ? this.pause() : this.play();
  }

  /** @param {string} action "step" or "solve" */
  async runOnce(action) {
    this.pause();
    if (!this.element.disabled) await this.#search(action, {}, false);
  }

  async reset() {
    this.pause();
    if (this.element.disabled) return;
    if (this.isPaired) this.#pair.clear();
    else if (!this.#session.state?.moves || (await confirmLoss("Reset the search, and your walk with it?"))) {
      await this.#session.act("reset");
    }
  }

  #hasEnded() {
    if (this.isPaired) return this.#pair.hasEnded;
    const search = this.#session.state?.search;
    return search?.algorithm === this.#algorithm.value && search.status !== "running";
  }

  /** Clears the search. `reset` would erase the player's walk too, so after a walk it steps another algorithm. */
  async #rewind() {
    if (this.isPaired) this.#pair.clear();
    else if (!this.#session.state?.moves) await this.#session.act("reset");
    else await this.#session.act("step", { algorithm: this.#algorithm.value === "bfs" ? "dfs" : "bfs" });
  }

  /** Takes the steps of one timer tick. */
  async #advance() {
    const speed = SPEEDS[this.#speed.input.valueAsNumber];
    const count = Math.ceil(speed / MOST_REQUESTS_A_SECOND);
    const tick = new Promise((resolve) => setTimeout(resolve, (1000 * count) / speed));
    await this.#search("step", { count }, true);
    if (!this.#hasEnded()) await tick;
  }

  /**
   * @param {string} action
   * @param {object} body
   * @param {boolean} isAutomatic
   */
  #search(action, body, isAutomatic) {
    if (this.isPaired) return this.#pair.run(action, body);
    return this.#session.act(action, { ...body, algorithm: this.#algorithm.value }, isAutomatic);
  }
}
