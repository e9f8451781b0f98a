// Draws the board: a button for each dark square, marked with what can be done there.
import { h } from "../shared/dom.js";
import { numberOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const HOP_MILLISECONDS = 220;

/** @type {Record<string, string>} */
const PIECES = { "#": "empty", t: "yellow man", T: "yellow king", b: "green man", B: "green king" };

/** What a screen reader hears of a mark. @type {Record<string, string>} */
const SPOKEN_MARKS = {
  movable: "can move",
  chosen: "chosen",
  target: "move here",
  jumped: "jumped",
  hinted: "hint",
};

export class Board {
  element = h("div", { class: "board", role: "group", "aria-label": "The board" });
  /** @type {Map<number, HTMLButtonElement>} by the square's number, in the order in which they are shown */
  squares = new Map();
  size = 0;
  #isTurned = false;

  /**
   * @param {Game} game
   * @param {boolean} isTurned puts `top` at the bottom
   * @param {import("./draft.js").Draft} draft
   * @param {import("./game.js").Move | null} hint
   */
  draw(game, isTurned, draft, hint) {
    if (game.size !== this.size || isTurned !== this.#isTurned) this.#layOut(game, isTurned);
    const marks = Object.entries({
      movable: draft.movable,
      chosen: draft.path.slice(-1),
      target: draft.targets,
      jumped: draft.jumped,
      hinted: this.#numbers(hint?.path),
      trail: draft.path.length > 1 ? draft.path : this.#numbers(game.last_move?.path),
      emptied: draft.path.length > 1 ? [] : this.#numbers(game.last_move?.captures),
    });
    const pieces = [...game.board.join("").replaceAll(".", "")];
    if (draft.path.length > 1) {
      const [from, to] = [draft.path[0] - 1, draft.path[draft.path.length - 1] - 1];
      [pieces[from], pieces[to]] = [pieces[to], pieces[from]];
    }
    for (const [number, square] of this.squares) {
      const names = marks.filter(([, numbers]) => numbers.includes(number)).map(([name]) => name);
      const piece = pieces[number - 1];
      square.className = names.join(" ");
      square.dataset.piece = piece;
      square.ariaLabel = [number, PIECES[piece], ...names.flatMap((name) => SPOKEN_MARKS[name] ?? [])].join(", ");
    }
  }

  /**
   * Shows the piece that has just moved hopping along its path.
   * @param {import("./game.js").Move} move
   */
  animate(move) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const stops = this.#numbers(move.path).flatMap((number) => this.squares.get(number) ?? []);
    const end = stops[stops.length - 1];
    const frames = stops.map((stop) => ({
      translate: `${stop.offsetLeft - end.offsetLeft}px ${stop.offsetTop - end.offsetTop}px`,
      easing: "ease-in-out",
      zIndex: 2,
    }));
    end.firstElementChild?.animate(frames, HOP_MILLISECONDS * (stops.length - 1));
  }

  /** @param {number} [number] the square that the Tab key last reached, unless given */
  focus(number) {
    const square = number ? this.squares.get(number) : [...this.squares.values()].find((each) => each.tabIndex === 0);
    square?.focus();
  }

  /** @param {import("./game.js").Square[]} squares */
  #numbers(squares = []) {
    return squares.map((square) => numberOf(square, this.size));
  }

  /**
   * @param {Game} game
   * @param {boolean} isTurned
   */
  #layOut({ board, size }, isTurned) {
    const hadFocus = this.element.contains(document.activeElement);
    this.size = size;
    this.#isTurned = isTurned;
    const cells = board.flatMap((line, row) =>
      [...line].map((piece, col) => {
        const number = numberOf({ row, col }, size);
        return piece === "." ? h("div") : h("button", { type: "button", value: number, tabindex: -1 }, h("span"));
      }),
    );
    if (isTurned) cells.reverse();
    const buttons = cells.filter((cell) => cell instanceof HTMLButtonElement);
    this.squares = new Map(buttons.map((square) => [Number(square.value), square]));
    buttons[buttons.length - 1].tabIndex = 0;
    this.element.style.setProperty("--size", String(size));
    this.element.replaceChildren(...cells);
    if (hadFocus) this.focus();
  }
}
