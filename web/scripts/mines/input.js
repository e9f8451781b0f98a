// Turns the mouse, fingers and keys on a board into two actions: to open a cell, and to mark it.
import { ARROWS, CLICK_KEYS, isModified } from "../shared/keys.js";

/** @typedef {import("./board.js").Cell} Cell */

/** Longer than a slow tap, and shorter than the press that opens a phone's own menu. */
const LONG_PRESS_MILLISECONDS = 380;

/**
 * @param {import("./board.js").Board} board
 * @param {(cell: Cell) => unknown} open
 * @param {(cell: Cell) => unknown} mark
 */
export function listenTo(board, open, mark) {
  const { grid } = board;
  let timer = 0;
  let isTouch = false;
  let wasLongPress = false;

  /**
   * @param {Event} event
   * @param {(cell: Cell) => unknown} wish
   */
  const at = ({ target }, wish) => {
    if (!(target instanceof HTMLElement) || !target.dataset.row) return;
    const cell = { row: Number(target.dataset.row), col: Number(target.dataset.col) };
    board.moveTo(cell);
    wish(cell);
  };

  grid.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    isTouch = event.pointerType !== "mouse";
    wasLongPress = false;
    if (!isTouch) return;
    timer = window.setTimeout(() => {
      wasLongPress = true;
      at(event, mark);
    }, LONG_PRESS_MILLISECONDS);
  });
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    grid.addEventListener(name, () => clearTimeout(timer));
  }
  grid.addEventListener("click", (event) => wasLongPress || at(event, open));
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!isTouch) at(event, mark); // a finger's press is marked by the timer
  });
  grid.addEventListener("keydown", (event) => {
    if (isModified(event)) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      board.moveTo({ row: board.cursor.row + arrow.down, col: board.cursor.col + arrow.right });
      board.focus();
    } else if (CLICK_KEYS.includes(event.key)) {
      at(event, open);
    } else if (event.key.toLowerCase() === "f") {
      at(event, mark);
    } else {
      return;
    }
    event.preventDefault();
  });
}
