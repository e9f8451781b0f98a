// Draws a maze and its search. Each thing has its own shape as well as its own colour.
import { colour, followColours } from "../shared/colours.js";
import { h } from "../shared/dom.js";

/** @typedef {import("./view.js").Maze} Maze */
/** @typedef {import("./view.js").Cell} Cell */
/** @typedef {CanvasRenderingContext2D} Pen in units of one cell */

const OPEN_SOUTH = 2;
const OPEN_EAST = 4;
/** With fewer pixels to a cell than this, walls would black the picture out. */
const LEAST_PIXELS_FOR_WALLS = 3;
/** So that a tiny maze does not become a few huge boxes. */
const MOST_PIXELS = 64;
/** Markers stay this large, in pixels, however small the cells are. */
const LEAST_MARKER_PIXELS = 14;
const MARGIN_PIXELS = 8;
const SHARE_OF_WINDOW_HEIGHT = 0.54;

/** @param {Maze} maze */
function traceWalls({ width, height, cells }) {
  const walls = new Path2D();
  walls.rect(0, 0, width, height);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const open = parseInt(cells[y][x], 16);
      if (!(open & OPEN_SOUTH)) {
        walls.moveTo(x, y + 1);
        walls.lineTo(x + 1, y + 1);
      }
      if (!(open & OPEN_EAST)) {
        walls.moveTo(x + 1, y);
        walls.lineTo(x + 1, y + 1);
      }
    }
  }
  return walls;
}

/**
 * Goes through an image of one pixel a cell, since millions of rectangles would hang the page.
 * @param {Pen} pen
 * @param {string[]} rows
 */
function shadeVisited(pen, rows) {
  const [width, height] = [rows[0].length, rows.length];
  const mask = new ImageData(width, height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x += 1) {
      if (row[x] === "1") mask.data[(y * width + x) * 4 + 3] = 255;
    }
  });
  const layer = h("canvas", { width, height });
  const layerPen = /** @type {Pen} */ (layer.getContext("2d"));
  layerPen.putImageData(mask, 0, 0);
  layerPen.globalCompositeOperation = "source-in";
  layerPen.fillStyle = colour("accent");
  layerPen.fillRect(0, 0, width, height);
  pen.imageSmoothingEnabled = false;
  pen.globalAlpha = 0.25;
  pen.drawImage(layer, 0, 0);
  pen.globalAlpha = 1;
}

/**
 * @param {Pen} pen
 * @param {import("./view.js").Search} search
 * @param {number} pixels to a cell
 */
function drawSearch(pen, { visited_cells, path, frontier }, pixels) {
  shadeVisited(pen, visited_cells);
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
  canvas = h("canvas", { tabindex: 0, role: "img", "aria-label": "The maze. Arrow keys walk." });
  #note = h("p", { class: "muted", hidden: true }, "The walls are too fine to draw at this size.");
  element = h("div", { class: "picture" }, this.canvas, this.#note);
  /** @type {Maze | null} */
  #maze = null;
  /** @type {Path2D | null} */
  #walls = null;
  #frame = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const redraw = () => this.show(this.#maze);
    addEventListener("resize", redraw, { signal });
    followColours(redraw, signal);
  }

  /** @param {Maze | null} maze */
  show(maze) {
    if (maze?.watch_id !== this.#maze?.watch_id) this.#walls = null;
    this.#maze = maze;
    this.element.hidden = !maze;
    cancelAnimationFrame(this.#frame);
    if (maze) this.#frame = requestAnimationFrame(() => this.#draw(maze));
  }

  /** @param {Maze} maze */
  #draw(maze) {
    const across = (this.element.clientWidth - 2 * MARGIN_PIXELS) / maze.width;
    const pixels = Math.min(across, (innerHeight * SHARE_OF_WINDOW_HEIGHT) / maze.height, MOST_PIXELS);
    if (pixels <= 0) return;
    const pen = this.#freshPen(maze, pixels);
    if (maze.search) drawSearch(pen, maze.search, pixels);
    const hasWalls = pixels * devicePixelRatio >= LEAST_PIXELS_FOR_WALLS;
    this.#note.hidden = hasWalls;
    pen.strokeStyle = colour("ink");
    pen.lineWidth = Math.max(0.1, 1 / (pixels * devicePixelRatio));
    if (hasWalls) pen.stroke((this.#walls ??= traceWalls(maze)));
    else pen.strokeRect(0, 0, maze.width, maze.height);
    drawMarkers(pen, maze, pixels);
  }

  /**
   * @param {Maze} maze
   * @param {number} pixels to a cell
   */
  #freshPen({ width, height }, pixels) {
    const { canvas } = this;
    canvas.width = Math.round((width * pixels + 2 * MARGIN_PIXELS) * devicePixelRatio);
    canvas.height = Math.round((height * pixels + 2 * MARGIN_PIXELS) * devicePixelRatio);
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(MARGIN_PIXELS, MARGIN_PIXELS);
    pen.scale(pixels, pixels);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    return pen;
  }
}
