// Draws a maze and its search. Each thing has its own shape as well as its own colour.
import { colour, followColours } from "../shared/colours.js";
import { h } from "../shared/dom.js";
import { clamp } from "../shared/numbers.js";
import { isFoggy } from "./maze.js";
import { WAYS } from "./steps.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("./maze.js").Cell} Cell */
/** @typedef {CanvasRenderingContext2D} Pen in units of one cell */

/** Stands in `cells` for one that fog hides. */
const UNSEEN = "?";
/** With fewer pixels to a cell than this, walls would black the picture out. */
const LEAST_PIXELS_FOR_WALLS = 3;
/** So that a tiny maze does not become a few huge boxes. */
const MOST_PIXELS = 64;
/** Markers stay this large, in pixels, however small the cells are. */
const LEAST_MARKER_PIXELS = 14;
const MARGIN_PIXELS = 8;
const SHARE_OF_WINDOW_HEIGHT = 0.46;
/** How near to the edge of a zoomed picture the player may come, as a share of its size. */
const EDGE_SHARE = 0.25;

/**
 * @param {Maze} maze
 * @param {{ left: number, top: number, right: number, bottom: number }} box the cells in sight
 */
function traceWalls({ cells }, { left, top, right, bottom }) {
  const walls = new Path2D();
  /** @type {(x: number, y: number, across: number, down: number) => void} */
  const line = (x, y, across, down) => {
    walls.moveTo(x, y);
    walls.lineTo(x + across, y + down);
  };
  for (let y = top; y < bottom; y += 1) {
    for (let x = left; x < right; x += 1) {
      if (cells[y][x] === UNSEEN) continue;
      const open = parseInt(cells[y][x], 16);
      if (!(open & WAYS.south.side)) line(x, y + 1, 1, 0);
      if (!(open & WAYS.east.side)) line(x + 1, y, 0, 1);
      // The other two sides are the neighbours' to draw, unless fog hides those.
      if (!(open & WAYS.north.side) && cells[y - 1]?.[x] === UNSEEN) line(x, y, 1, 0);
      if (!(open & WAYS.west.side) && cells[y][x - 1] === UNSEEN) line(x, y, 0, 1);
    }
  }
  return walls;
}

/**
 * Goes through an image of one pixel a cell, since millions of rectangles would hang the page.
 * @param {Pen} pen
 * @param {string[]} rows
 * @param {string} mark the character of the cells to shade
 * @param {string} name of the colour
 */
function shade(pen, rows, mark, name) {
  const [width, height] = [rows[0].length, rows.length];
  const mask = new ImageData(width, height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x += 1) {
      if (row[x] === mark) mask.data[(y * width + x) * 4 + 3] = 255;
    }
  });
  const layer = h("canvas", { width, height });
  const layerPen = /** @type {Pen} */ (layer.getContext("2d"));
  layerPen.putImageData(mask, 0, 0);
  layerPen.globalCompositeOperation = "source-in";
  layerPen.fillStyle = colour(name);
  layerPen.fillRect(0, 0, width, height);
  pen.imageSmoothingEnabled = false;
  pen.globalAlpha = 0.25;
  pen.drawImage(layer, 0, 0);
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {import("./maze.js").Search} search
 * @param {number} pixels to a cell
 */
function drawSearch(pen, { visited_cells, path, frontier }, pixels) {
  shade(pen, visited_cells, "1", "accent");
  // Where several cells share a pixel, only one is drawn.
  const stride = Math.ceil(1 / pixels) ** 2;
  pen.strokeStyle = colour("accent");
  pen.lineWidth = Math.max(0.22, 1 / pixels);
  pen.beginPath();
  for (let at = 0; at < path.length; at += stride) pen.lineTo(path[at][0] + 0.5, path[at][1] + 0.5);
  pen.stroke();
  pen.fillStyle = colour("warm");
  for (let at = 0; at < frontier.length; at += stride) {
    pen.fillRect(frontier[at][0] + 0.3, frontier[at][1] + 0.3, 0.4, 0.4);
  }
}

/**
 * @param {Pen} pen
 * @param {Maze} maze
 * @param {number} pixels to a cell
 */
function drawMarkers(pen, { start, goals, player }, pixels) {
  const size = Math.max(0.8, LEAST_MARKER_PIXELS / pixels);
  /** @type {(cell: Cell, letter: string) => void} */
  const badge = ([x, y], letter) => {
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(size / 20, size / 20); // browsers round a font of under one unit
    pen.fillStyle = colour("good");
    pen.fillRect(-10, -10, 20, 20);
    pen.fillStyle = colour("card");
    pen.font = "bold 16px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillText(letter, 0, 6);
    pen.restore();
  };
  badge(start, "S");
  for (const goal of goals) badge(goal, "G");
  pen.beginPath();
  pen.arc(player[0] + 0.5, player[1] + 0.5, size * 0.5, 0, 2 * Math.PI);
  pen.strokeStyle = colour("bad");
  pen.lineWidth = size * 0.2;
  pen.stroke();
}

export class Picture {
  #note = h("p", { class: "muted", hidden: true }, "The walls are too fine to draw at this size. Zoom in.");
  /** @type {Maze | null} */
  #maze = null;
  /** @type {{ key: string, path: Path2D } | null} kept while only the search or the player changes */
  #walls = null;
  #frame = 0;
  /** 1 shows the whole maze. */
  #zoom = 1;
  /** The place in the middle of the picture, in cells. */
  #centre = [0, 0];
  /** To a cell, as last drawn. */
  #pixels = 1;
  #mustShowPlayer = false;

  /**
   * @param {string} label for a screen reader
   * @param {AbortSignal} signal
   */
  constructor(label, signal) {
    this.canvas = h("canvas", { role: "img", "aria-label": label });
    this.element = h("div", { class: "maze-picture" }, this.canvas, this.#note);
    const redraw = () => this.#redraw();
    const observer = new ResizeObserver(redraw);
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
    addEventListener("resize", redraw, { signal });
    followColours(redraw, signal);
  }

  /** @param {Maze | null} maze */
  show(maze) {
    if (maze?.watch_id !== this.#maze?.watch_id) this.#zoom = 1;
    this.#mustShowPlayer ||= String(maze?.player) !== String(this.#maze?.player);
    this.#maze = maze;
    this.element.hidden = !maze;
    this.#redraw();
  }

  /** @param {number} factor */
  zoomBy(factor) {
    if (this.#zoom === 1 && this.#maze) this.#centre = this.#maze.player.map((at) => at + 0.5);
    this.#zoom = Math.max(1, this.#zoom * factor);
    this.#redraw();
  }

  /**
   * @param {number} right in pixels
   * @param {number} down
   */
  pan(right, down) {
    this.#centre = [this.#centre[0] - right / this.#pixels, this.#centre[1] - down / this.#pixels];
    this.#redraw();
  }

  #redraw() {
    const maze = this.#maze;
    cancelAnimationFrame(this.#frame);
    if (maze) this.#frame = requestAnimationFrame(() => this.#draw(maze));
  }

  /** @param {Maze} maze */
  #draw(maze) {
    const room = [this.element.clientWidth - 2 * MARGIN_PIXELS, innerHeight * SHARE_OF_WINDOW_HEIGHT];
    const fitting = Math.min(room[0] / maze.width, room[1] / maze.height, MOST_PIXELS);
    if (fitting <= 0) return;
    this.#zoom = Math.min(this.#zoom, MOST_PIXELS / fitting);
    const pixels = fitting * this.#zoom;
    this.#pixels = pixels;
    // The height stays as the zoom changes, or the buttons below would move under a finger.
    const sight = [Math.min(maze.width, room[0] / pixels), maze.height / this.#zoom];
    const corner = this.#aim(maze, sight);
    const pen = this.#freshPen(corner, sight);
    if (isFoggy(maze)) shade(pen, maze.cells, UNSEEN, "muted");
    if (maze.search) drawSearch(pen, maze.search, pixels);
    const hasWalls = pixels * devicePixelRatio >= LEAST_PIXELS_FOR_WALLS;
    this.#note.hidden = hasWalls;
    pen.strokeStyle = colour("ink");
    pen.lineWidth = Math.max(0.1, 1 / (pixels * devicePixelRatio));
    pen.strokeRect(0, 0, maze.width, maze.height);
    if (hasWalls) pen.stroke(this.#wallsInSight(maze, corner, sight));
    drawMarkers(pen, maze, pixels);
  }

  /**
   * Keeps the picture within the maze, and a player who has moved within the picture.
   * @param {Maze} maze
   * @param {number[]} sight the picture's width and height, in cells
   * @returns {number[]} the place at its top left
   */
  #aim({ width, height, player }, sight) {
    this.#centre = [width, height].map((size, axis) => {
      const half = sight[axis] / 2;
      const slack = this.#mustShowPlayer ? half - sight[axis] * EDGE_SHARE : Infinity;
      const you = player[axis] + 0.5;
      return clamp(clamp(this.#centre[axis], you - slack, you + slack), half, size - half);
    });
    this.#mustShowPlayer = false;
    return this.#centre.map((at, axis) => at - sight[axis] / 2);
  }

  /**
   * @param {Maze} maze
   * @param {number[]} corner
   * @param {number[]} sight
   */
  #wallsInSight(maze, [x, y], [across, down]) {
    const spare = 1 + MARGIN_PIXELS / this.#pixels;
    const box = {
      left: Math.max(0, Math.floor(x - spare)),
      top: Math.max(0, Math.floor(y - spare)),
      right: Math.min(maze.width, Math.ceil(x + across + spare)),
      bottom: Math.min(maze.height, Math.ceil(y + down + spare)),
    };
    const key = JSON.stringify([maze.watch_id, maze.fog && maze.version, box]);
    if (this.#walls?.key !== key) this.#walls = { key, path: traceWalls(maze, box) };
    return this.#walls.path;
  }

  /**
   * @param {number[]} corner
   * @param {number[]} sight
   */
  #freshPen([x, y], [across, down]) {
    const { canvas } = this;
    const pixels = this.#pixels;
    canvas.width = Math.round((across * pixels + 2 * MARGIN_PIXELS) * devicePixelRatio);
    canvas.height = Math.round((down * pixels + 2 * MARGIN_PIXELS) * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.fillStyle = colour("card"); // so that a saved picture has a background
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(MARGIN_PIXELS, MARGIN_PIXELS);
    pen.scale(pixels, pixels);
    pen.translate(-x, -y);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    return pen;
  }
}
