// How far a pinch or a turn of the wheel zooms a picture.

/** @typedef {{ x: number, y: number }} Point */

const WHEEL_PIXELS_TO_DOUBLE = 250;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The zoom when one finger moves and the other rests.
 * @type {(from: Point, to: Point, other: Point) => number}
 */
export const pinchFactor = (from, to, other) => (distance(to, other) || 1) / (distance(from, other) || 1);

/** @param {number} pixels that the wheel would have scrolled down */
export const wheelFactor = (pixels) => 2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE);
