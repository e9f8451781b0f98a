// Draws a minefield as a grid. Of a large one it draws the part around the cursor.
import { button, h } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";
import { paint } from "./cell.js";

/** @typedef {import("./game.js").Cell} Cell */
/** @typedef {import("./cell.js").Picture} Picture */

/** The most rows and columns drawn at once: an expert board fits, and a million cells cost no more. */
const WINDOW = 30;

/** A board with more columns than this scrolls on a phone, where its cells would be too small for a finger. */
const NARROW_COLUMNS = 10;

export class Board {
  grid = h("div", { class: "grid", role: "grid", "aria-label": "Minefield" });
  /** @type {Cell} */
  cursor = { row: 0, col: 0 };
  /** @type {Cell} */
  #corner = { row: 0, col: 0 };
  /** @type {Picture} */
  #picture = { board: [], start: null, waiting: [], notes: [], odds: null };
  #place = h("span", { class: "muted" });
  #pager = h("div", { class: "row pager", hidden: true });
  #scroller = h("div", { class: "scroller" }, this.grid);
  element = h("div", {}, this.#scroller, this.#pager);

  constructor() {
    const half = WINDOW / 2;
    const repeats = { "data-repeats": true };
    this.#pager.append(
      button("Left", () => this.#pan(0, -half), repeats),
      button("Up", () => this.#pan(-half, 0), repeats),
      button("Down", () => this.#pan(half, 0), repeats),
      button("Right", () => this.#pan(0, half), repeats),
      this.#place,
    );
  }

  get waiting() {
    return this.#picture.waiting;
  }

  /** @param {Partial<Picture>} [changes] the rest of the picture stays as it was */
  draw(changes) {
    const picture = Object.assign(this.#picture, changes);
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
    this.draw();
  }

  /**
   * Puts the cursor on a cell, and scrolls the field until that is in the middle.
   * @param {Cell} cell
   */
  bringIntoView(cell) {
    this.moveTo(cell);
    const target = this.#cursorElement?.getBoundingClientRect();
    if (!target) return;
    const frame = this.#scroller.getBoundingClientRect();
    const across = target.x - frame.x - (frame.width - target.width) / 2;
    this.#scroller.scrollBy(across, target.y - frame.y - (frame.height - target.height) / 2);
  }

  focus() {
    this.#cursorElement?.focus();
  }

  get #cursorElement() {
    return /** @type {HTMLElement | null} */ (this.grid.querySelector('[tabindex="0"]'));
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  #pan(down, across) {
    this.#corner = { row: this.#corner.row + down, col: this.#corner.col + across };
    this.draw();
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
    grid.classList.toggle("wide", width > NARROW_COLUMNS);
    grid.hidden = height === 0;
  }
}
