// Turns taps, drags and keys on the board into one thing: the choice of a square.
import { ARROWS, isModified } from "../shared/keys.js";

/** A press that strays less than this is a tap. */
const DRAG_PIXELS = 6;

/** @typedef {import("./board.js").Board} Board */

/** @param {EventTarget | null} target */
function squareOf(target) {
  const square = target instanceof Element ? target.closest(".board > button") : null;
  return square instanceof HTMLButtonElement ? square : null;
}

/**
 * @param {Board} board
 * @param {(square: number) => unknown} choose
 */
function listenToPointer({ element }, choose) {
  /** @type {{ square: HTMLButtonElement, x: number, y: number } | null} */
  let press = null;
  let isDrag = false;
  const release = () => {
    press?.square.removeAttribute("data-dragged");
    press = null;
  };
  element.addEventListener("pointerdown", (event) => {
    const square = squareOf(event.target);
    release();
    isDrag = false;
    if (event.button !== 0 || !square?.matches(".movable, .chosen")) return;
    press = { square, x: event.clientX, y: event.clientY };
    square.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!press) return;
    const [right, down] = [event.clientX - press.x, event.clientY - press.y];
    if (!isDrag && Math.hypot(right, down) < DRAG_PIXELS) return;
    if (!isDrag) choose(Number(press.square.value));
    isDrag = true;
    press.square.toggleAttribute("data-dragged", true);
    press.square.style.setProperty("--dragged-by", `${right}px ${down}px`);
  });
  element.addEventListener("pointerup", (event) => {
    const wasDragging = press && isDrag;
    release();
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (wasDragging && square) choose(Number(square.value));
  });
  element.addEventListener("pointercancel", release);
  element.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    const endsDrag = isDrag && event.detail > 0; // a click made by a key has a detail of 0
    if (square && !endsDrag) choose(Number(square.value));
  });
}

/**
 * The board is one stop for the Tab key. Arrows go from dark square to dark square, so up and down zigzag.
 * @param {Board} board
 */
function listenToArrows(board) {
  board.element.addEventListener("focusin", (event) => {
    for (const square of board.squares.values()) square.tabIndex = square === event.target ? 0 : -1;
  });
  board.element.addEventListener("keydown", (event) => {
    const arrow = ARROWS.get(event.key);
    if (!arrow || isModified(event)) return;
    event.preventDefault();
    const squares = [...board.squares.values()];
    const index = squares.findIndex((square) => square === event.target);
    squares[index + arrow.right + (arrow.down * board.size) / 2]?.focus();
  });
}

/**
 * @param {Board} board
 * @param {(square: number) => unknown} choose
 */
export function listenTo(board, choose) {
  listenToPointer(board, choose);
  listenToArrows(board);
}
