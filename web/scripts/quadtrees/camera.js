// Maps between a tree's plane, where y points up, and the pixels of the picture.
import { clamp } from "../shared/numbers.js";

/** @typedef {[number, number, number, number]} Box min_x, min_y, max_x, max_y */
/** @typedef {{ x: number, y: number }} Point */

/** The part of the picture that the whole tree fills. */
const FILL = 0.96;
/** Zoomed in further than this, a double has too few digits left to place a pixel. */
const MOST_ZOOM = 1e9;
const LEAST_ZOOM = 0.5;
/** The part of the picture that some chosen points fill, which leaves room for their labels. */
const POINTS_FILL = 0.85;
/** The zoom at a lone point. On the earth it shows a town and its neighbours. */
const POINT_ZOOM = 400;
/** The most digits that toFixed accepts. */
const MOST_DECIMALS = 100;

export class Camera {
  width = 1;
  height = 1;
  zoom = 1;
  /** @type {Box} */
  bounds = [0, 0, 1, 1];
  /** @type {Point} */
  centre = { x: 0.5, y: 0.5 };

  /** Pixels to a unit of the plane. */
  get scale() {
    const [minX, minY, maxX, maxY] = this.bounds;
    return this.zoom * FILL * Math.min(this.width / (maxX - minX), this.height / (maxY - minY));
  }

  /** @returns {Box} */
  get visible() {
    const low = this.toPlane({ x: 0, y: this.height });
    const high = this.toPlane({ x: this.width, y: 0 });
    return [low.x, low.y, high.x, high.y];
  }

  /** @returns {Box} the part of the bounds that is in view */
  get visibleBounds() {
    const [left, bottom, right, top] = this.visible;
    const [low, high] = [this.within({ x: left, y: bottom }), this.within({ x: right, y: top })];
    return [low.x, low.y, high.x, high.y];
  }

  /** @returns {Point} the pixel in the middle */
  get middle() {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** @param {Box} bounds */
  fit(bounds = this.bounds) {
    this.bounds = bounds;
    this.zoom = 1;
    this.centre = { x: bounds[0] / 2 + bounds[2] / 2, y: bounds[1] / 2 + bounds[3] / 2 };
  }

  /** @param {Point[]} points to fill the picture with; none for the whole tree */
  frame(points) {
    this.fit();
    if (points.length === 0) return;
    let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const { x, y } of points) {
      [minX, minY, maxX, maxY] = [Math.min(minX, x), Math.min(minY, y), Math.max(maxX, x), Math.max(maxY, y)];
    }
    const scale = POINTS_FILL * Math.min(this.width / (maxX - minX), this.height / (maxY - minY));
    this.zoom = scale === Infinity ? POINT_ZOOM : clamp(scale / this.scale, 1, MOST_ZOOM);
    this.centre = { x: minX / 2 + maxX / 2, y: minY / 2 + maxY / 2 };
  }

  /** @param {Point} point becomes the nearest place within the bounds */
  within({ x, y }) {
    const [minX, minY, maxX, maxY] = this.bounds;
    return { x: clamp(x, minX, maxX), y: clamp(y, minY, maxY) };
  }

  /** @param {Point} pixel */
  toPlane({ x, y }) {
    const { centre, middle, scale } = this;
    return { x: centre.x + (x - middle.x) / scale, y: centre.y - (y - middle.y) / scale };
  }

  /** @param {Point} point */
  toPixel({ x, y }) {
    const { centre, middle, scale } = this;
    return { x: middle.x + (x - centre.x) * scale, y: middle.y - (y - centre.y) * scale };
  }

  /**
   * Moves the picture by so many pixels. Its middle stays on the tree, so the tree cannot get lost.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.centre = this.within(this.toPlane({ x: this.middle.x - right, y: this.middle.y - down }));
  }

  /**
   * @param {number} factor
   * @param {Point} pixel the point under this pixel stays in place
   */
  zoomBy(factor, pixel = this.middle) {
    const anchor = this.toPlane(pixel);
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    const moved = this.toPixel(anchor);
    this.pan(pixel.x - moved.x, pixel.y - moved.y);
  }

  /**
   * Drops the digits that are far finer than a pixel, for a request that is short to read.
   * @param {number} value
   */
  round(value) {
    const decimals = Math.ceil(Math.log10(this.scale)) + 1;
    return decimals > MOST_DECIMALS ? value : Number(value.toFixed(Math.max(decimals, 0)));
  }
}
