// Minesweeper. The server knows the rules; this view sends it moves and draws what it answers.
import { challengeButton } from "../client/challenge.js";
import { Session } from "../client/session.js";
import { button, h, titleRow } from "../shared/dom.js";
import { bindKeys, keyHelp } from "../shared/keys.js";
import { Assists } from "./assists.js";
import { isLive, isOver } from "./game.js";
import { createPlayArea } from "./play.js";
import { Review } from "./review.js";
import { FIRST_PRESET, setupCard } from "./setup.js";
import { statisticsCard } from "./statistics.js";

/** @typedef {import("./game.js").Game} Game */

function helpCard() {
  /** @param {string} name */
  const key = (name) => h("kbd", {}, name);
  return h(
    "div",
    { class: "card muted help" },
    h("p", {}, "Click to open. Right-click or long-press to mark."),
    h("p", {}, "Click a number whose mines are flagged to open the rest around it."),
    h("p", {}, "On the board, arrows move, ", key("Enter"), " opens and ", key("f"), " marks."),
    h("p", { class: "row" }, ...keyHelp({ h: "hint", o: "odds", u: "undo", p: "pause", n: "new game" })),
  );
}

class MinesView {
  #undo = button("Undo", () => this.#session.act("undo"));
  #pause = button("Pause", () => this.#session.act(this.#session.state?.status === "paused" ? "resume" : "pause"));
  #again = button("Play again", () => this.#setup.start(), { class: "primary", hidden: true });
  #setup = setupCard((fields) => this.#restart(fields));
  #statistics = statisticsCard();
  /** @type {Session<Game>} */
  #session;
  #play;
  #assists;
  #review;
  #challenge;

  /** @param {import("../client/session.js").Context} context */
  constructor(context) {
    this.#session = new Session(context, (game) => this.#show(game));
    this.#play = createPlayArea(this.#session, context.signal);
    this.#assists = new Assists(this.#session, this.#play.board);
    this.#review = new Review(this.#session, this.#play);
    this.#challenge = challengeButton(this.#session);
    this.#layOut(context.root);
    const keys = { h: this.#assists.hintButton, o: this.#assists.oddsButton, u: this.#undo, p: this.#pause };
    const presses = Object.entries(keys).map(([key, control]) => [key, () => control.click()]);
    bindKeys({ ...Object.fromEntries(presses), n: () => this.#setup.start() }, context.signal);
    this.#show(null);
  }

  start() {
    return this.#session.start({ preset: FIRST_PRESET });
  }

  /** @param {HTMLElement} root */
  #layOut(root) {
    const { element, tools } = this.#play;
    const { hintButton, oddsButton } = this.#assists;
    tools.append(hintButton, oddsButton, this.#undo, this.#pause, this.#again, this.#challenge);
    tools.hidden = this.#session.isWatcher;
    tools.after(this.#assists.element, this.#review.element);
    const side = this.#session.isWatcher
      ? [h("div", { class: "card muted" }, "Moves appear here as they are played."), this.#statistics.element]
      : [this.#setup.element, this.#statistics.element, helpCard()];
    root.append(
      titleRow("Minesweeper", this.#session.shareControl()),
      h("div", { class: "split" }, element, h("div", { class: "stack" }, ...side)),
    );
  }

  /** @param {object} fields */
  async #restart(fields) {
    await this.#session.create(fields);
    this.#play.board.focus();
  }

  /** @param {Game | null} game */
  #show(game) {
    this.#play.show(game);
    this.#assists.show(game);
    if (game) this.#setup.follow(game);
    this.#review.show(game);
    this.#statistics.show(game);
    this.#enableControls(game);
  }

  /** @param {Game | null} game */
  #enableControls(game) {
    const isPlayer = !this.#session.isWatcher;
    const isPaused = game?.status === "paused";
    this.#undo.disabled = !(isPlayer && game?.assists && game.clicks > 0) || isPaused;
    this.#pause.disabled = !(isPlayer && (isPaused || game?.status === "playing"));
    this.#pause.textContent = isPaused ? "Resume" : "Pause";
    this.#pause.hidden = isOver(game);
    this.#challenge.hidden = !isOver(game) || Boolean(game?.contest);
    this.#again.hidden = !isPlayer || isLive(game) || isPaused;
  }
}

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return new MinesView(context).start();
}
