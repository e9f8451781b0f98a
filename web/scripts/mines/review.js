// Replays a finished game from the server's history, with the odds as they stood before each move.
import { request } from "../client/api.js";
import { wholeHistory } from "../client/history.js";
import { button, h } from "../shared/dom.js";
import { coalesced } from "../shared/timing.js";
import { percent } from "./cell.js";
import { isOpen, isOver } from "./game.js";

/** @typedef {import("./game.js").Cell} Cell */
/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ version: number, action: string, arguments: Partial<Cell> }} Entry */
/** @typedef {{ probabilities: number[][], exact: boolean, best: import("./hint.js").Hint | null }} Analysis */

/** These actions do not change the board, so a replay skips them. */
const NOT_MOVES = ["pause", "resume", "hint", "odds"];

/** @type {Record<string, string>} */
const DESCRIPTIONS = {
  click: "opens the ringed cell",
  mark: "marks the ringed cell",
  chord: "opens the cells around the ringed number",
  moves: "is several quick moves",
  undo: "is an undo",
};

/** @param {import("./game.js").GameSession} session */
async function movesOf(session) {
  /** @type {Entry[]} */
  const entries = await wholeHistory(session);
  return entries.filter(({ action }) => !NOT_MOVES.includes(action));
}

/** @param {Game} lost */
function fatalCell({ board }) {
  const row = board.findIndex((line) => line.includes("X"));
  return { row, col: board[row].indexOf("X") };
}

/**
 * The board with its mines hidden again. No version holds it if the fatal move was the last of several quick ones.
 * @param {Game} lost
 */
const beforeTheEnd = (lost) => lost.board.map((line) => line.replace(/[XM]/g, "E").replaceAll("W", "F"));

/**
 * @param {string} move
 * @param {Cell | null} cell
 * @param {string[]} board
 * @param {Analysis | null} analysis
 */
function describe(move, cell, board, analysis) {
  if (!analysis || !cell || isOpen(board[cell.row][cell.col])) return `${move}.`;
  const chance = percent(analysis.probabilities[cell.row][cell.col]);
  return `${move}, whose chance of a mine was ${analysis.exact ? "" : "about "}${chance}.`;
}

export class Review {
  #slider = h("input", { type: "range", min: 0, "aria-label": "Replay", oninput: () => this.#seek() });
  #fatal = button("Fatal move", () => this.#goTo(this.#last - 1));
  #caption = h("p", { "aria-live": "polite" });
  element = h("section", { class: "review", "aria-label": "Review", hidden: true });
  /** @type {Entry[]} */
  #moves = [];
  #seek = coalesced(() => this.#showStep());
  #session;
  #play;

  /**
   * @param {import("./game.js").GameSession} session
   * @param {ReturnType<typeof import("./play.js").createPlayArea>} play
   */
  constructor(session, play) {
    this.#session = session;
    this.#play = play;
    /**
     * @param {string} label
     * @param {number} by
     */
    const stepper = (label, by) =>
      button(label, () => this.#goTo(this.#slider.valueAsNumber + by), { "data-repeats": true });
    const controls = h("div", { class: "row steps" }, stepper("Back", -1), this.#slider, stepper("Next", 1), this.#fatal);
    this.element.append(controls, this.#caption);
  }

  /** @param {Game | null} game */
  async show(game) {
    this.element.hidden = true;
    if (!game?.stats) return;
    const moves = await movesOf(this.#session);
    if (game !== this.#session.state) return;
    this.#moves = moves;
    this.#slider.max = String(this.#last);
    this.#fatal.hidden = game.status !== "lost";
    this.element.hidden = false;
    await this.#goTo(this.#last);
  }

  get #last() {
    return this.#moves.length - 1;
  }

  /** @param {number} step the number of moves played */
  #goTo(step) {
    this.#slider.valueAsNumber = step;
    return this.#seek();
  }

  async #showStep() {
    const game = this.#session.state;
    if (!game || this.element.hidden) return;
    const step = this.#slider.valueAsNumber;
    const { past, odds, notes, words } = step === this.#last ? this.#ending(game) : await this.#before(game, step + 1);
    if (game !== this.#session.state) return;
    this.#play.showPast(past);
    this.#play.board.draw({ odds, notes });
    if (notes.length > 0) this.#play.board.bringIntoView(notes[0]);
    this.#caption.textContent = words;
    if (step < this.#last) this.#caption.scrollIntoView({ block: "nearest" });
    this.#slider.ariaValueText = `${step} of ${this.#last} moves played`;
  }

  /** @param {Game} game */
  #ending(game) {
    const words = `The end, after move ${this.#last}. Go back to see the odds before each move.`;
    return { past: game, odds: null, notes: [], words };
  }

  /**
   * @param {Game} game
   * @param {number} number of a move, from 1
   */
  async #before(game, number) {
    const { action, arguments: { row, col } } = this.#moves[number];
    const isFatal = game.status === "lost" && number === this.#last;
    /** @type {Game} */
    const past = await this.#session.read("", { version: this.#moves[number - 1].version });
    if (isFatal && action === "moves") Object.assign(past, { board: beforeTheEnd(game), mines_left: game.mines_left });
    const body = { board: past.board, mines: game.mines };
    // Before the first click the mines are not laid yet, so there are no odds.
    const hasOdds = !isOver(past) && past.board.some(isOpen);
    /** @type {Analysis | null} */
    const analysis = hasOdds ? await request("POST", "mines/analyze", { body }) : null;

    const played = row === undefined || col === undefined ? null : { row, col };
    const cell = isFatal ? fatalCell(game) : played;
    const move = isFatal
      ? `Move ${number}, the fatal one, opens the ringed cell`
      : `Move ${number} of ${this.#last} ${DESCRIPTIONS[action] ?? "is the solver's"}`;
    let words = describe(move, cell, past.board, analysis);
    if (isFatal && analysis?.best) {
      words += analysis.best.mine_probability === 0 ? " A cell marked 0 was safe." : " No cell was sure to be safe.";
    }
    /** @type {import("./cell.js").Note[]} */
    const notes = cell ? [{ ...cell, role: "played" }] : [];
    return { past, odds: analysis?.probabilities ?? null, notes, words };
  }
}
