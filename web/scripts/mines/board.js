// Draws a minefield as a grid. Of a large one it draws the part around the cursor.
import { button, h } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";

/** @typedef {{ row: number, col: number }} Cell */
/** @typedef {Cell & { mine_probability: number, reason: string, because: Cell[] }} Hint */
/** @typedef {{ board: string[], hint?: Hint | null, odds?: number[][] | null }} Picture */

/** The most rows and columns drawn at once: an expert board fits, and a million cells cost no more. */
const WINDOW = 30;

/**
 * The class, the symbol and the spoken name of each cell that is not a number.
 * @type {Record<string, string[]>}
 */
const LOOKS = {
  E: ["covered", "", "hidden"],
  B: ["open", "", "blank"],
  F: ["covered flag", "", "flag"],
  "?": ["covered", "?", "question mark"],
  X: ["mine hit", "", "the mine that was hit"],
  M: ["mine", "", "mine"],
  W: ["wrong", "✕", "wrong flag"],
};

/**
 * Never rounds an uncertain cell to 0% or 100%.
 * @param {number} probability
 */
function percent(probability) {
  const isCertain = probability === 0 || probability === 1;
  const rounded = Math.round(probability * 100);
  return `${isCertain ? rounded : clamp(rounded, 1, 99)}%`;
}

/**
 * @param {HTMLElement} element
 * @param {Cell} cell
 * @param {Picture} picture
 */
function paint(element, { row, col }, { board, hint, odds }) {
  const letter = board[row][col];
  const [look, symbol, name] = LOOKS[letter] ?? [`open near-${letter}`, letter, letter];
  /** @param {Cell} other */
  const isHere = (other) => other.row === row && other.col === col;
  const role = hint && (isHere(hint) ? "hinted" : hint.because.some(isHere) && "proof");
  const chance = letter === "E" ? odds?.[row][col] : undefined;
  const risk = chance === undefined ? "" : percent(chance);
  const label = [`Row ${row}, column ${col}: ${name}`, risk && `${risk} risk`, role];
  element.className = [look, risk && "odds", role].filter(Boolean).join(" ");
  element.textContent = risk || symbol;
  element.ariaLabel = label.filter(Boolean).join(", ");
  element.title = role ? `(${row}, ${col})` : ""; // as the hint's sentence names it
  element.style.setProperty("--risk", risk);
  Object.assign(element.dataset, { row, col, cell: letter });
}

export class Board {
  grid = h("div", { class: "grid", role: "grid", "aria-label": "Minefield" });
  /** @type {Cell} */
  cursor = { row: 0, col: 0 };
  /** @type {Cell} */
  #corner = { row: 0, col: 0 };
  /** @type {Picture} */
  #picture = { board: [] };
  #place = h("span", { class: "muted" });
  #pager = h("div", { class: "row pager", hidden: true });
  element = h("div", {}, h("div", { class: "scroller" }, this.grid), this.#pager);

  constructor() {
    const half = WINDOW / 2;
    this.#pager.append(
      button("Left", () => this.#pan(0, -half)),
      button("Up", () => this.#pan(-half, 0)),
      button("Down", () => this.#pan(half, 0)),
      button("Right", () => this.#pan(0, half)),
      this.#place,
    );
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#picture = picture;
    const rows = picture.board.length;
    const cols = picture.board[0]?.length ?? 0;
    const [height, width] = [Math.min(rows, WINDOW), Math.min(cols, WINDOW)];
    const top = clamp(this.#corner.row, 0, rows - height);
    const left = clamp(this.#corner.col, 0, cols - width);
    this.#corner = { row: top, col: left };
    this.cursor = {
      row: clamp(this.cursor.row, top, top + height - 1),
      col: clamp(this.cursor.col, left, left + width - 1),
    };
    this.#resize(height, width);
    [...this.grid.children].forEach((line, down) => {
      line.querySelectorAll("div").forEach((element, across) => {
        const cell = { row: top + down, col: left + across };
        paint(element, cell, picture);
        element.tabIndex = cell.row === this.cursor.row && cell.col === this.cursor.col ? 0 : -1;
      });
    });
    this.#pager.hidden = height === rows && width === cols;
    this.#place.textContent = `Rows ${top}–${top + height - 1}, columns ${left}–${left + width - 1}`;
  }

  /**
   * Puts the cursor on a cell, and brings that into the window.
   * @param {Cell} cell
   */
  moveTo({ row, col }) {
    /**
     * @param {number} start
     * @param {number} at
     */
    const around = (start, at) => (at >= start && at < start + WINDOW ? start : at - WINDOW / 2);
    this.cursor = { row, col };
    this.#corner = { row: around(this.#corner.row, row), col: around(this.#corner.col, col) };
    this.draw(this.#picture);
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.grid.querySelector('[tabindex="0"]'))?.focus();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #pan(down, across) {
    this.#corner = { row: this.#corner.row + down, col: this.#corner.col + across };
    this.draw(this.#picture);
  }

  /**
   * Reuses the cell elements, or a redraw between press and release would lose the click.
   * @param {number} height
   * @param {number} width
   */
  #resize(height, width) {
    const { grid } = this;
    if (grid.childElementCount === height && grid.firstElementChild?.childElementCount === width) return;
    const cells = () => Array.from({ length: width }, () => h("div", { role: "gridcell" }));
    grid.replaceChildren(...Array.from({ length: height }, () => h("div", { role: "row" }, ...cells())));
    grid.style.setProperty("--rows", String(height));
    grid.style.setProperty("--cols", String(width));
    grid.hidden = height === 0;
  }
}
