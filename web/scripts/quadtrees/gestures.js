// Turns the mouse, fingers and keys on the picture into panning, zooming and choosing a place.
import { ARROWS, CLICK_KEYS, isModified } from "../shared/keys.js";
import { clamp } from "../shared/numbers.js";
import { distance, pinchFactor, wheelFactor } from "../shared/zooming.js";

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {import("./picture.js").Picture} Picture */
/** @typedef {{ choose: (pixel: Point, isRepeat?: boolean) => unknown, moved: () => void }} Listeners */

/** A finger that taps also slides by a few pixels. */
const TAP_PIXELS = 6;
const WHEEL_LINE_PIXELS = 30;
const CURSOR_STEP = 16;

/** @param {MouseEvent} event */
const pixelOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/**
 * @param {Picture} picture
 * @param {Listeners} listeners
 */
export function followPointers({ canvas, camera }, { choose, moved }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isTap = false;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    isTap = pressed.size === 1;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pixelOf(event)];
    if (!from || (isTap && distance(from, to) < TAP_PIXELS)) return;
    isTap = false;
    const other = [...pressed.values()].find((pixel) => pixel !== from);
    // The picture follows the fingers' midpoint, so one finger's move is divided by their number.
    camera.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
    if (other) {
      const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      camera.zoomBy(pinchFactor(from, to, other), between);
    }
    pressed.set(event.pointerId, to);
    moved();
  });
  canvas.addEventListener("pointerup", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
  canvas.addEventListener("click", (event) => isTap && choose(pixelOf(event), event.detail > 1));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
      camera.zoomBy(wheelFactor(pixels), pixelOf(event));
      moved();
    },
    { passive: false },
  );
}

/**
 * Arrows move a cursor, which pans the picture when it pushes at an edge.
 * @param {Picture} picture
 * @param {Listeners} listeners
 */
export function followKeys(picture, { choose, moved }) {
  const { canvas, camera } = picture;
  canvas.addEventListener("keydown", (event) => {
    const arrow = ARROWS.get(event.key);
    if (isModified(event) || !(arrow || CLICK_KEYS.includes(event.key))) return;
    event.preventDefault();
    const from = picture.cursor ?? camera.middle;
    const { right, down } = arrow ?? { right: 0, down: 0 };
    const [x, y] = [from.x + right * CURSOR_STEP, from.y + down * CURSOR_STEP];
    const cursor = { x: clamp(x, 0, camera.width), y: clamp(y, 0, camera.height) };
    picture.cursor = cursor;
    camera.pan(cursor.x - x, cursor.y - y);
    moved();
    if (!arrow) choose(cursor);
  });
  for (const name of ["blur", "pointerdown"]) {
    canvas.addEventListener(name, () => {
      picture.cursor = null;
      picture.redraw();
    });
  }
}
