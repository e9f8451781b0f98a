// Turns the mouse, fingers and keys on a board into two actions: to open a cell, and to mark it.
import { ARROWS, CLICK_KEYS, isModified } from "../shared/keys.js";

/** @typedef {import("./board.js").Board} Board */
/** @typedef {(cell: import("./game.js").Cell) => unknown} Action */

/** Longer than a slow tap, and shorter than the press that opens a phone's own menu. */
const LONG_PRESS_MILLISECONDS = 380;
/** A finger that has moved further than this is swiping. */
const SWIPE_PIXELS = 10;

/**
 * Moves the cursor to the cell that an event is about, if there is one, and acts on that.
 * @param {Board} board
 * @param {Event} event
 * @param {Action} action
 */
function actOn(board, { target }, action) {
  if (!(target instanceof HTMLElement) || !target.dataset.row) return;
  const cell = { row: Number(target.dataset.row), col: Number(target.dataset.col) };
  board.moveTo(cell);
  action(cell);
}

/**
 * @param {Board} board
 * @param {Action} open
 * @param {Action} mark
 */
function listenToPointer(board, open, mark) {
  const { grid } = board;
  let timer = 0;
  /** @type {PointerEvent | null} */
  let pressed = null;
  /** @type {Element | null} */
  let held = null;
  /** @type {EventTarget | null} */
  let clicked = null;
  let wasLongPress = false;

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
  grid.addEventListener("pointerup", (event) => held && actOn(board, event, mark));
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) grid.addEventListener(name, release);
  grid.addEventListener("click", (event) => {
    // The second click of a double click would be a chord on the number that the first has opened.
    const isRepeat = event.detail > 1 && event.target === clicked;
    clicked = event.target;
    if (!wasLongPress && !isRepeat) actOn(board, event, open);
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (pressed?.pointerType === "mouse") actOn(board, event, mark); // a finger's press marks when it ends
  });
}

/**
 * @param {Board} board
 * @param {Action} open
 * @param {Action} mark
 */
function listenToKeys(board, open, mark) {
  board.grid.addEventListener("keydown", (event) => {
    if (isModified(event)) return;
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      board.moveTo({ row: board.cursor.row + arrow.down, col: board.cursor.col + arrow.right });
      board.focus();
    } else if (CLICK_KEYS.includes(event.key)) {
      if (!event.repeat) actOn(board, event, open);
    } else if (event.key.toLowerCase() === "f") {
      if (!event.repeat) actOn(board, event, mark);
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {Board} board
 * @param {Action} open
 * @param {Action} mark
 */
export function listenTo(board, open, mark) {
  listenToPointer(board, open, mark);
  listenToKeys(board, open, mark);
}
