// Minesweeper. The server knows the rules; this view sends it moves and draws what it answers.
import { request } from "../shared/api.js";
import { coalesced } from "../shared/coalesce.js";
import { button, h, titleRow } from "../shared/dom.js";
import { bindKeys, keyHelp } from "../shared/keys.js";
import { Board } from "./board.js";
import { listenTo } from "./input.js";
import { meters } from "./meters.js";
import { reviewCard } from "./review.js";
import { FIRST_PRESET, setupCard } from "./setup.js";
import { Session } from "../shared/session.js";

/** @typedef {import("./board.js").Cell} Cell */
/**
 * @typedef {object} Stats
 * @property {number} three_bv
 * @property {number} openings
 * @property {number} islands
 * @property {number | null} three_bv_per_second
 * @property {number} efficiency
 */
/**
 * @typedef {object} Members
 * @property {"ready" | "playing" | "paused" | "won" | "lost"} status
 * @property {string[]} board
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {boolean} no_guess
 * @property {number} mines_left
 * @property {number} clicks
 * @property {number} elapsed_ms
 * @property {string} updated_at
 * @property {boolean} assists
 * @property {boolean} assisted
 * @property {Stats | null} stats
 */
/** @typedef {import("../shared/session.js").Common & Members} Game */

/** @param {Game | null} game */
const isLive = (game) => game?.status === "ready" || game?.status === "playing";

/** @param {HTMLElement} toggle */
const isOn = (toggle) => toggle.ariaPressed === "true";

/**
 * @param {string} label
 * @param {() => unknown} [changed]
 */
function toggleButton(label, changed) {
  const flip = () => {
    toggle.ariaPressed = String(!isOn(toggle));
    return changed?.();
  };
  const toggle = button(label, flip, { "aria-pressed": "false" });
  return toggle;
}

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
  #board = new Board();
  #advice = h("p", { class: "advice", "aria-live": "polite" });
  #table = h("div", { class: "card stack table" });
  #flagging = toggleButton("Flag mode");
  #odds = toggleButton("Odds", () => this.#toggleOdds());
  #hint = button("Hint", () => this.#askForHint());
  #undo = button("Undo", () => this.#session.act("undo"));
  #pause = button("Pause", () => this.#session.act(this.#session.state?.status === "paused" ? "resume" : "pause"));
  #again = button("Play again", () => this.#setup.start(), { class: "primary", hidden: true });
  #setup = setupCard((fields) => this.#session.create(fields));
  /** @type {import("./board.js").Picture} */
  #picture = { board: [] };
  #refreshOdds = coalesced(() => this.#loadOdds());
  /** @type {Session<Game>} */
  #session;
  #meters;
  #review;

  /** @param {import("../shared/session.js").Context} context */
  constructor(context) {
    this.#session = new Session(context, (game) => this.#show(game));
    this.#meters = meters(context.signal);
    this.#review = reviewCard(this.#session, (board) => this.#board.draw({ board }));
    this.#layOut(context.root);
    listenTo(this.#board, (cell) => this.#open(cell), (cell) => this.#move("mark", cell));
    const keys = { h: this.#hint, o: this.#odds, u: this.#undo, p: this.#pause };
    const presses = Object.entries(keys).map(([key, control]) => [key, () => control.click()]);
    bindKeys({ ...Object.fromEntries(presses), n: () => this.#setup.start() }, context.signal);
    this.#show(null);
  }

  start() {
    return this.#session.start({ preset: FIRST_PRESET });
  }

  /** @param {HTMLElement} root */
  #layOut(root) {
    const buttons = [this.#flagging, this.#hint, this.#odds, this.#undo, this.#pause, this.#again];
    const tools = h("div", { class: "row tools" }, ...buttons);
    this.#table.append(this.#meters.element, this.#board.element, tools, this.#advice);
    const side = this.#session.isWatcher
      ? [h("div", { class: "card muted" }, "Moves appear here as they are played."), this.#review.element]
      : [this.#setup.element, this.#review.element, helpCard()];
    root.append(
      titleRow("Minesweeper", this.#session.shareControl()),
      h("div", { class: "split" }, this.#table, h("div", { class: "stack" }, ...side)),
    );
  }

  /** @param {Game | null} game */
  #show(game) {
    this.#picture = { board: game?.board ?? [] };
    this.#board.draw(this.#picture);
    this.#table.dataset.status = game?.status ?? "none";
    this.#advice.textContent = "";
    if (game) this.#setup.follow(game);
    this.#meters.show(game);
    this.#review.show(game);
    this.#enableControls(game);
    this.#refreshOdds();
  }

  /** @param {Game | null} game */
  #enableControls(game) {
    const isPlayer = !this.#session.isWatcher;
    const isPaused = game?.status === "paused";
    this.#flagging.disabled = !(isPlayer && isLive(game));
    this.#hint.disabled = this.#flagging.disabled || !game?.assists;
    this.#odds.disabled = !(isLive(game) && game?.assists);
    this.#undo.disabled = !(isPlayer && game?.assists && game.clicks > 0) || isPaused;
    this.#pause.disabled = !(isPlayer && (isPaused || game?.status === "playing"));
    this.#pause.textContent = isPaused ? "Resume" : "Pause";
    this.#again.hidden = !isPlayer || isLive(game) || isPaused;
  }

  /** @param {Cell} cell */
  #open(cell) {
    const isNumber = /\d/.test(this.#picture.board[cell.row][cell.col]);
    if (isNumber) return this.#move("chord", cell);
    return this.#move(isOn(this.#flagging) ? "mark" : "click", cell);
  }

  /**
   * @param {string} action
   * @param {Cell} cell
   */
  async #move(action, cell) {
    if (!this.#session.isWatcher && isLive(this.#session.state)) await this.#session.act(action, cell);
  }

  async #askForHint() {
    const { hint, version } = await this.#session.act("hint");
    if (version !== this.#session.state?.version) return;
    this.#advice.textContent = hint?.reason ?? "Every hidden cell is a mine.";
    if (!hint) return;
    this.#picture.hint = hint;
    this.#board.draw(this.#picture);
    this.#board.moveTo(hint);
    this.#board.focus();
  }

  get #wantsOdds() {
    return isOn(this.#odds) && !this.#odds.disabled;
  }

  #toggleOdds() {
    this.#picture.odds = null;
    this.#board.draw(this.#picture);
    return this.#refreshOdds();
  }

  async #loadOdds() {
    if (!this.#wantsOdds) return;
    const picture = this.#picture;
    const body = { board: picture.board, mines: this.#session.state?.mines };
    const { probabilities, exact } = await request("POST", "mines/analyze", { body });
    if (picture !== this.#picture || !this.#wantsOdds) return;
    picture.odds = probabilities;
    this.#board.draw(picture);
    if (!exact) this.#advice.textContent = "These odds are estimates: the position is too tangled to count.";
  }
}

/** @param {import("../shared/session.js").Context} context */
export function mount(context) {
  return new MinesView(context).start();
}
