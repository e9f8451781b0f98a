// Turns the mouse, fingers and keys on a board into two actions: to open a cell, and to mark it.
import { ARROWS, CLICK_KEYS, isModified } from "../shared/keys.js";

/** @typedef {import("./game.js").Cell} Cell */

/** Longer than a slow tap, and shorter than the press that opens a phone's own menu. */
const LONG_PRESS_MILLISECONDS = 380;
/** A finger that has moved further than this is swiping. */
const SWIPE_PIXELS = 10;

/**
 * @param {import("./board.js").Board} board
 * @param {(cell: Cell) => unknown} open
 * @param {(cell: Cell) => unknown} mark
 */
export function listenTo(board, open, mark) {
  const { grid } = board;
  let timer = 0;
  /** @type {PointerEvent | null} */
  let pressed = null;
  /** @type {Element | null} */
  let held = null;
  /** @type {EventTarget | null} */
  let clicked = null;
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

  /** The press is over, or has become a swipe. */
  const release = () => {
    clearTimeout(timer);
    held?.classList.remove("held");
    held = null;
  };

  grid.addEventListener("pointerdown", (event) => {
    release();
    pressed = event;
    wasLongPress = false;
    if (event.pointerType === "mouse") return;
    timer = window.setTimeout(() => {
      wasLongPress = true;
      held = /** @type {Element} */ (event.target);
      held.classList.add("held");
    }, LONG_PRESS_MILLISECONDS);
  });
  grid.addEventListener("pointermove", ({ x, y }) => {
    if (pressed && Math.hypot(x - pressed.x, y - pressed.y) > SWIPE_PIXELS) release();
  });
  // A long press marks only when the finger lifts: until then it may be the start of a swipe.
  grid.addEventListener("pointerup", (event) => held && at(event, mark));
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) grid.addEventListener(name, release);
  grid.addEventListener("click", (event) => {
    // The second click of a double click would be a chord on the number that the first has opened.
    const isRepeat = event.detail > 1 && event.target === clicked;
    clicked = event.target;
    if (!wasLongPress && !isRepeat) at(event, open);
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (pressed?.pointerType === "mouse") at(event, mark); // a finger's press marks when it ends
  });
  grid.addEventListener("keydown", (event) => {
    if (isModified(event)) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      board.moveTo({ row: board.cursor.row + arrow.down, col: board.cursor.col + arrow.right });
      board.focus();
    } else if (CLICK_KEYS.includes(event.key)) {
      if (!event.repeat) at(event, open);
    } else if (event.key.toLowerCase() === "f") {
      if (!event.repeat) at(event, mark);
    } else {
      return;
    }
    event.preventDefault();
  });
}
