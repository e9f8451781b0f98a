// Turns fingers and the mouse on a maze into steps, zooming and panning.
import { distance, pinchFactor, wheelFactor } from "../shared/zooming.js";
import { WAYS } from "./steps.js";

/** A swipe takes a step each time that it has gone this far. */
const SWIPE_PIXELS = 28;

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {import("./steps.js").Way} Way */

/** @type {(event: PointerEvent) => Point} */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY });

/** @type {(right: number, down: number) => Way} */
function wayOf(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? WAYS.east : WAYS.west;
  return down > 0 ? WAYS.south : WAYS.north;
}

/**
 * One finger walks, and two zoom and pan. The mouse pans, and its wheel zooms while Ctrl is held.
 * @param {import("./picture.js").Picture} picture
 * @param {(way: Way, isRepeat: boolean) => unknown} walk
 */
export function followGestures(picture, walk) {
  const { canvas } = picture;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let isSwipe = false;
  /** @type {Way | null} */
  let heading = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    isSwipe = pressed.size === 1 && event.pointerType !== "mouse";
    heading = null;
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (!from || (isSwipe && distance(from, to) < SWIPE_PIXELS)) return;
    const other = [...pressed.values()].find((point) => point !== from);
    pressed.set(event.pointerId, to);
    const [right, down] = [to.x - from.x, to.y - from.y];
    if (isSwipe) {
      const before = heading;
      heading = wayOf(right, down);
      walk(heading, heading === before);
    } else {
      picture.pan(right / pressed.size, down / pressed.size);
      if (other) picture.zoomBy(pinchFactor(from, to, other));
    }
  });
  canvas.addEventListener("lostpointercapture", (event) => pressed.delete(event.pointerId));
  /** @param {WheelEvent} event a touchpad's pinch arrives as a wheel with Ctrl */
  const onWheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    picture.zoomBy(wheelFactor(event.deltaY));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
