// Writes boxes and dots straight into pixels, with no call to the canvas for each of them.
import { colour } from "../shared/colours.js";

/** @typedef {import("./camera.js").Camera} Camera */

/** Boxes narrower than this many pixels would only blot out their points. */
const NARROWEST_BOX = 5;

export class Raster {
  /** @param {CanvasRenderingContext2D} pen of a canvas whose size is already set */
  constructor(pen) {
    this.pen = pen;
    this.width = pen.canvas.width;
    this.height = pen.canvas.height;
    this.image = pen.createImageData(this.width, this.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    /** @type {Map<string, number>} */
    this.inks = new Map();
    this.density = 1;
    this.scale = 1;
    this.left = 0;
    this.top = 0;
  }

  /**
   * A colour of the page, as a pixel.
   * @param {string} name
   */
  ink(name) {
    const css = colour(name);
    if (!this.inks.has(css)) {
      const probe = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(1, 1).getContext("2d")
      );
      probe.fillStyle = css;
      probe.fillRect(0, 0, 1, 1);
      this.inks.set(css, new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0]);
    }
    return this.inks.get(css) ?? 0;
  }

  /** @param {Camera} camera */
  begin(camera) {
    this.density = this.width / camera.width;
    this.scale = camera.scale * this.density;
    [this.left, , , this.top] = camera.visible;
    this.pixels.fill(this.ink("sunken"));
  }

  end() {
    this.pen.putImageData(this.image, 0, 0);
  }

  /**
   * @param {ArrayLike<number>} boxes four numbers to a box
   * @param {string} name of the colour
   * @param {number} [border] its thickness; without one, the boxes are filled
   */
  boxes(boxes, name, border = 0) {
    const { left, top, scale, width, height } = this;
    const ink = this.ink(name);
    const edge = Math.ceil(border * this.density);
    const narrowest = (border ? NARROWEST_BOX * this.density : 0) / scale;
    for (let i = 0; i < boxes.length; i += 4) {
      if (boxes[i + 2] - boxes[i] < narrowest || boxes[i + 3] - boxes[i + 1] < narrowest) continue;
      const x0 = Math.floor((boxes[i] - left) * scale);
      const x1 = Math.floor((boxes[i + 2] - left) * scale);
      const y0 = Math.floor((top - boxes[i + 3]) * scale);
      const y1 = Math.floor((top - boxes[i + 1]) * scale);
      if (x1 < 0 || y1 < 0 || x0 >= width || y0 >= height) continue;
      if (edge) {
        this.#fill(x0, y0, x1 + edge, y0 + edge, ink);
        this.#fill(x0, y1, x1 + edge, y1 + edge, ink);
        this.#fill(x0, y0, x0 + edge, y1, ink);
        this.#fill(x1, y0, x1 + edge, y1, ink);
      } else {
        this.#fill(x0, y0, x1, y1, ink);
      }
    }
  }

  /**
   * @param {ArrayLike<number>} points two numbers to a point
   * @param {string} name of the colour
   * @param {number} size
   */
  dots(points, name, size) {
    const { left, top, scale } = this;
    const ink = this.ink(name);
    const side = Math.max(1, Math.round(size * this.density));
    const corner = Math.floor(side / 5); // cut off, so that a dot looks round
    for (let i = 0; i < points.length; i += 2) {
      const x = Math.round((points[i] - left) * scale - side / 2);
      const y = Math.round((top - points[i + 1]) * scale - side / 2);
      this.#fill(x + corner, y, x + side - corner, y + side, ink);
      if (corner) this.#fill(x, y + corner, x + side, y + side - corner, ink);
    }
  }

  /**
   * @param {number} x0
   * @param {number} y0
   * @param {number} x1 the first column past the rectangle
   * @param {number} y1 the first row past it
   * @param {number} ink
   */
  #fill(x0, y0, x1, y1, ink) {
    const { pixels, width, height } = this;
    if (x1 <= 0 || y1 <= 0 || x0 >= width || y0 >= height) return;
    const first = Math.max(x0, 0) | 0;
    const across = (Math.min(x1, width) | 0) - first;
    const stop = (Math.min(y1, height) | 0) * width;
    for (let row = (Math.max(y0, 0) | 0) * width + first; row < stop; row += width) {
      for (let at = row; at < row + across; at++) pixels[at] = ink;
    }
  }
}
