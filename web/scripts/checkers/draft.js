// A move that is being entered, square by square. The server's `legal_moves` decide what may come next.
import { isViewersTurn, numberOf } from "./game.js";

export class Draft {
  /** @type {number[]} the piece's square, and each that it has landed on */
  path = [];
  #moves;

  /** @param {import("./game.js").Game | null} game */
  constructor(game) {
    this.#moves = (game && isViewersTurn(game) ? game.legal_moves : []).map(({ move, path, captures }) => {
      const number = (/** @type {import("./game.js").Square} */ square) => numberOf(square, game?.size ?? 0);
      return { move, path: path.map(number), captures: captures.map(number) };
    });
  }

  get #candidates() {
    return this.#moves.filter((move) => this.path.every((square, step) => move.path[step] === square));
  }

  /** The move's notation, once its last square is chosen. */
  get finished() {
    return this.#candidates.find((move) => move.path.length === this.path.length)?.move;
  }

  /** The squares of the pieces that can move. */
  get movable() {
    return this.finished || this.path.length > 1 ? [] : this.#moves.map((move) => move.path[0]);
  }

  /** Where the chosen piece can land next. */
  get targets() {
    const step = this.path.length;
    return step === 0 ? [] : [...new Set(this.#candidates.flatMap((move) => move.path.slice(step, step + 1)))];
  }

  /** The pieces that have been jumped so far. */
  get jumped() {
    return this.path.length > 1 ? this.#candidates[0].captures.slice(0, this.path.length - 1) : [];
  }

  /**
   * Goes on to this square, or chooses the piece on it. Any other square drops the move, and gives false.
   * @param {number} square
   */
  choose(square) {
    const endingHere = this.path.length > 0 ? this.#candidates.filter((move) => move.path.at(-1) === square) : [];
    if (square === this.path.at(-1)) return true;
    if (this.targets.includes(square)) this.path = [...this.path, square];
    else if (this.#moves.some((move) => move.path[0] === square)) this.path = [square];
    else this.path = endingHere.length === 1 ? endingHere[0].path : [];
    return this.path.length > 0;
  }
}
