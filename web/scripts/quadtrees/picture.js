// The canvas that shows a tree, the result of a query, and the keyboard's cursor.
import { colour, followColours } from "../shared/colours.js";
import { h } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";
import { Camera } from "./camera.js";
import { rimOf } from "./earth.js";
import { drawLabels } from "./labels.js";
import { Raster } from "./raster.js";

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {import("./tree.js").Answer} Answer */
/** @typedef {import("./tree.js").Search} Search */

/** Past this, more pixels cost time and add nothing that the eye can see. */
const MOST_DENSITY = 2;
const CURSOR_ARM = 12;

/** @param {Answer} answer as flat arrays, which are quick to go through at every frame */
function pack({ points, nodes = [] }) {
  return {
    items: points,
    points: Float64Array.from(points.flatMap(({ x, y }) => [x, y])),
    nodes: Float64Array.from(nodes.flatMap((node) => node.bounds)),
    leaves: Float64Array.from(nodes.flatMap((node) => (node.leaf ? node.bounds : []))),
  };
}

export class Picture {
  camera = new Camera();
  canvas = h("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "The quadtree",
    "aria-describedby": "quadtree-keys",
  });
  /** @type {Point | null} a pixel, while the keyboard is in use */
  cursor = null;
  isEarth = false;
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  #raster = new Raster(this.#pen);
  #tree = pack({ points: [] });
  #found = this.#tree;
  /** @type {Search | null} */
  #search = null;
  #isDue = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const sizes = new ResizeObserver(() => this.#resize());
    sizes.observe(this.canvas);
    signal.addEventListener("abort", () => sizes.disconnect());
    followColours(() => this.redraw(), signal);
  }

  /** @param {Answer} tree */
  showTree(tree) {
    this.#tree = pack(tree);
    this.redraw();
  }

  /**
   * @param {Search | null} search
   * @param {Answer} answer
   */
  showAnswer(search, answer) {
    this.#search = search;
    this.#found = pack(answer);
    this.redraw();
  }

  /** Shows the whole tree. The earth is mostly empty, so there it shows the part that has points. */
  fit() {
    this.camera.frame(this.isEarth ? this.#tree.items : []);
    this.redraw();
  }

  /** However often it is called, a frame is drawn once. */
  redraw() {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#draw();
    });
  }

  #resize() {
    const { canvas, camera } = this;
    const density = clamp(devicePixelRatio, 1, MOST_DENSITY);
    camera.width = canvas.clientWidth || 1;
    camera.height = canvas.clientHeight || 1;
    canvas.width = camera.width * density;
    canvas.height = camera.height * density;
    this.#raster = new Raster(this.#pen);
    this.#draw();
  }

  #draw() {
    const [raster, tree, found] = [this.#raster, this.#tree, this.#found];
    // Dots are smaller when many are in view, and grow as the user zooms in.
    const [left, bottom, right, top] = this.camera.visible;
    const isInView = (/** @type {Point} */ { x, y }) => x >= left && x <= right && y >= bottom && y <= top;
    const inView = tree.items.filter(isInView);
    const dot = clamp(this.camera.width / 8 / Math.sqrt(inView.length + 1), 1, 5);
    raster.begin(this.camera);
    raster.boxes(this.camera.bounds, "card");
    raster.boxes(found.leaves, "warm-soft");
    raster.boxes(tree.nodes, "line", 1);
    raster.boxes(found.nodes, "warm", dot > 3 ? 2 : 1);
    raster.dots(tree.points, "accent", dot);
    raster.dots(found.points, "ink", dot * 1.8);
    raster.end();

    const pen = this.#pen;
    pen.setTransform(raster.density, 0, 0, raster.density, 0, 0);
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 2;
    pen.beginPath();
    if (this.#search) this.#outline(this.#search);
    if (this.cursor) this.#cross(this.cursor);
    pen.stroke();
    const hits = found.items.filter(isInView);
    drawLabels(pen, this.camera, [hits, inView]);
  }

  /** @param {Search} search */
  #outline(search) {
    const pen = this.#pen;
    const centre = { x: search.x ?? 0, y: search.y ?? 0 };
    if (this.isEarth && search.radius) {
      this.#trace(rimOf(centre, search.radius));
      return;
    }
    const { x, y } = this.camera.toPixel(centre);
    const radius = (search.radius ?? 0) * this.camera.scale;
    if (search.shape === "circle") pen.arc(x, y, radius, 0, 2 * Math.PI);
    if (search.shape === "square") pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    const neighbours = search.k ? this.#found.points : [];
    for (let i = 0; i < neighbours.length; i += 2) {
      const end = this.camera.toPixel({ x: neighbours[i], y: neighbours[i + 1] });
      pen.moveTo(x, y);
      pen.lineTo(end.x, end.y);
    }
  }

  /** @param {Point[]} places on the earth; the line breaks where it crosses the date line */
  #trace(places) {
    places.forEach((place, at) => {
      const { x, y } = this.camera.toPixel(place);
      if (at > 0 && Math.abs(place.x - places[at - 1].x) < 180) this.#pen.lineTo(x, y);
      else this.#pen.moveTo(x, y);
    });
  }

  /** @param {Point} pixel */
  #cross({ x, y }) {
    this.#pen.moveTo(x - CURSOR_ARM, y);
    this.#pen.lineTo(x + CURSOR_ARM, y);
    this.#pen.moveTo(x, y - CURSOR_ARM);
    this.#pen.lineTo(x, y + CURSOR_ARM);
  }
}
