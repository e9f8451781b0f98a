// The controls that run a search: play, pause, single step and speed.
import { button, choice, field, h } from "../shared/dom.js";
import { clearNotice } from "../shared/frame.js";
import { SEARCHES } from "./searches.js";
import { figure } from "../shared/numbers.js";

/** In steps a second. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];
const FIRST_SPEED = 100;
/** Greater speeds take more steps in each request. */
const MOST_REQUESTS_A_SECOND = 20;

export class Playback {
  #session;
  /** @type {object | null} stands for the present run, so that an older loop knows to stop */
  #run = null;
  #algorithm = choice([...SEARCHES].map(([value, { title }]) => [value, title]));
  #speed = h("input", { type: "range", max: SPEEDS.length - 1, value: SPEEDS.indexOf(FIRST_SPEED) });
  #speedText = h("span");
  #toggle = button("Play", () => (this.#run ? this.pause() : this.play()), { class: "primary" });
  #followed = "";

  /** @param {import("../shared/session.js").Session<import("./view.js").Maze>} session */
  constructor(session) {
    this.#session = session;
    this.element = h(
      "fieldset",
      { class: "card stack", "aria-label": "Search" },
      h(
        "div",
        { class: "row" },
        field("Search", this.#algorithm),
        h("label", { class: "field" }, this.#speedText, this.#speed),
      ),
      h(
        "div",
        { class: "row transport" },
        this.#toggle,
        button("Step", () => this.#runOnce("step")),
        button("Solve", () => this.#runOnce("solve")),
        button("Reset", () => this.reset()),
      ),
    );
    this.#speed.addEventListener("input", () => this.#showSpeed());
    this.#showSpeed();
    session.context.signal.addEventListener("abort", () => this.pause());
  }

  /** @param {import("./view.js").Maze | null} maze */
  show(maze) {
    this.element.disabled = !maze || this.#session.isWatcher;
    if (!maze) this.pause();
    // Set the menu only when the algorithm changes, or each step would undo the user's choice.
    const algorithm = maze?.search?.algorithm ?? "";
    if (algorithm && algorithm !== this.#followed && !this.#run) this.#algorithm.value = algorithm;
    this.#followed = algorithm;
  }

  async play(algorithm = this.#algorithm.value) {
    const run = {};
    this.#run = run;
    this.#algorithm.value = algorithm;
    this.#toggle.textContent = "Pause";
    clearNotice();
    try {
      const search = this.#session.state?.search;
      if (search?.algorithm === algorithm && search.status !== "running") await this.#session.act("reset");
      let isRunning = true;
      while (isRunning && this.#run === run) isRunning = await this.#advance();
    } finally {
      if (this.#run === run) this.pause();
    }
  }

  pause() {
    this.#run = null;
    this.#toggle.textContent = "Play";
  }

  reset() {
    this.pause();
    return this.#session.act("reset");
  }

  /** Takes the steps of one timer tick, and tells whether the search goes on. */
  async #advance() {
    const speed = SPEEDS[this.#speed.valueAsNumber];
    const count = Math.ceil(speed / MOST_REQUESTS_A_SECOND);
    const tick = new Promise((resolve) => setTimeout(resolve, (1000 * count) / speed));
    const { search } = await this.#session.act("step", { algorithm: this.#algorithm.value, count }, true);
    if (search?.status !== "running") return false;
    await tick;
    return true;
  }

  /** @param {string} action */
  #runOnce(action) {
    this.pause();
    return this.#session.act(action, { algorithm: this.#algorithm.value });
  }

  #showSpeed() {
    this.#speedText.textContent = `Speed: ${figure(SPEEDS[this.#speed.valueAsNumber])}/s`;
  }
}
