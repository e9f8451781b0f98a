// The maze view: watch a search find its way, or walk there yourself.
import { challengeButton } from "../client/challenge.js";
import { importFile } from "../client/importing.js";
import { Session } from "../client/session.js";
import { button, h, titleRow } from "../shared/dom.js";
import { bindKeys, keyHelp } from "../shared/keys.js";
import { Comparison } from "./comparison.js";
import { firstMaze, mazeForm } from "./form.js";
import { isFoggy } from "./maze.js";
import { SearchPair } from "./pair.js";
import { createPlayArea } from "./play.js";
import { PAIR, Playback } from "./playback.js";
import { savingCard } from "./saving.js";
import { SearchReport } from "./searches.js";

/** @typedef {import("./maze.js").Maze} Maze */

const KEY_HELP = { b: "breadth-first", d: "depth-first", c: "both", p: "pause", s: "step", r: "reset", q: "close" };
const LEGEND = ["visited", "path", "waiting", "you"];

/** @param {Maze} maze */
function describeOrigin({ width, height, generator, seed }) {
  return [`${width} × ${height}`, generator, seed !== null && `seed ${seed}`].filter(Boolean).join(", ");
}

/** @param {Maze | null} maze */
function describeIdle(maze) {
  if (!maze) return "There is no maze now.";
  return isFoggy(maze) ? "Find G. The fog lifts where you walk." : "No search yet.";
}

class MazeView {
  #report = new SearchReport();
  #origin = h("p", { class: "origin muted" });
  #legend = h("div", { class: "row legend muted" }, ...LEGEND.map((name) => h("span", { class: `sign ${name}` }, name)));
  #comparison = new Comparison();
  #restart = button("Start a new maze", () => this.#form.requestSubmit(), { class: "primary", hidden: true });
  #closer = button("Close session", () => this.#close());
  /** @type {Session<Maze>} */
  #session;
  #play;
  #pair;
  #playback;
  #form;
  #saving;
  #challenge;
  /** All that the pair of searches takes the place of. */
  #single;

  /** @param {import("../client/session.js").Context} context */
  constructor(context) {
    this.#session = new Session(context, (maze) => this.#show(maze));
    this.#play = createPlayArea(this.#session, context.signal);
    this.#pair = new SearchPair(context.signal);
    this.#playback = new Playback(this.#session, this.#pair, () => this.#show(this.#session.state));
    this.#form = mazeForm(context.root, (source) => this.#create(source));
    this.#form.hidden = this.#session.isWatcher;
    this.#saving = savingCard(this.#session, () => this.#canvasesInSight());
    this.#challenge = challengeButton(this.#session);
    this.#challenge.hidden = true;
    const { status, frontier } = this.#report;
    const heading = h("div", { class: "row ends" }, status, this.#challenge);
    this.#single = h("div", { class: "stack" }, heading, this.#restart, this.#play.element, frontier);
    this.#layOut(context.root);
    if (!this.#session.isWatcher) this.#bindKeys(context.signal);
  }

  start() {
    return this.#session.start(firstMaze());
  }

  /** @param {HTMLElement} root */
  #layOut(root) {
    const caption = h("div", { class: "row ends" }, this.#origin, this.#legend);
    const board = h("div", { class: "card stack board" }, this.#single, this.#pair.element, caption);
    const cards = [this.#playback.element, this.#form, this.#comparison.element, this.#saving.element];
    const help = h("div", { class: "row keys muted", hidden: this.#session.isWatcher }, ...keyHelp(KEY_HELP));
    root.append(
      titleRow("Mazes", help, this.#session.shareControl()),
      h("div", { class: "split" }, board, h("div", { class: "stack" }, ...cards, this.#closer)),
    );
  }

  /** @param {AbortSignal} signal */
  #bindKeys(signal) {
    const actions = {
      b: () => this.#playback.play("bfs"),
      d: () => this.#playback.play("dfs"),
      c: () => this.#playback.play(PAIR),
      p: () => this.#playback.toggle(),
      s: () => this.#playback.runOnce("step"),
      r: () => this.#playback.reset(),
      q: () => this.#close(),
    };
    bindKeys(actions, signal);
  }

  /** @param {Maze | null} maze */
  #show(maze) {
    const { isWatcher } = this.#session;
    const inView = maze && !isFoggy(maze) ? maze : null;
    this.#playback.show(maze);
    const { isPaired } = this.#playback;
    this.#single.hidden = isPaired;
    this.#pair.show(isPaired ? maze : null);
    this.#play.show(maze);
    this.#report.show(maze?.search, describeIdle(maze));
    this.#origin.textContent = maze ? describeOrigin(maze) : "";
    this.#legend.hidden = !inView;
    this.#restart.hidden = maze !== null || isWatcher;
    this.#closer.hidden = !maze || isWatcher;
    this.#challenge.hidden = maze?.status !== "won" || isWatcher;
    this.#comparison.show(inView, isWatcher);
    this.#saving.show(maze);
  }

  #canvasesInSight() {
    return [...(this.#playback.isPaired ? this.#pair.element : this.#single).querySelectorAll("canvas")];
  }

  /** @param {object} source fields, or a File */
  async #create(source) {
    this.#playback.pause();
    await (source instanceof File ? importFile(this.#session, source) : this.#session.create(source));
    this.#play.focus(); // or key presses would go to the form
  }

  async #close() {
    if (!this.#session.state) return;
    this.#playback.pause();
    await this.#session.close();
    if (!this.#session.state) this.#restart.focus();
  }
}

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return new MazeView(context).start();
}
