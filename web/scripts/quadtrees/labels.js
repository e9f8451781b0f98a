// Writes the points' labels on the picture, once few enough are in view to be read.
import { colour } from "../shared/colours.js";

const MOST_POINTS = 300;
const MOST_LETTERS = 30;
const LINE_HEIGHT = 15;
const GAP = 7;

/**
 * A label that would cover an earlier one is left out.
 * @param {CanvasRenderingContext2D} pen
 * @param {import("./camera.js").Camera} camera
 * @param {import("./tree.js").Item[][]} groups of points in view, the most wanted first
 */
export function drawLabels(pen, camera, groups) {
  const points = groups.filter((group) => group.length <= MOST_POINTS).flat();
  pen.font = "12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  pen.strokeStyle = colour("card");
  pen.fillStyle = colour("ink");
  /** @type {{ left: number, right: number, y: number }[]} */
  const written = [];
  for (const point of points) {
    if (!point.label) continue;
    const text = point.label.length > MOST_LETTERS ? `${point.label.slice(0, MOST_LETTERS)}…` : point.label;
    const { x, y } = camera.toPixel(point);
    const { width } = pen.measureText(text);
    const left = x + GAP + width < camera.width ? x + GAP : x - GAP - width;
    const right = left + width + GAP;
    if (written.some((other) => Math.abs(other.y - y) < LINE_HEIGHT && other.left < right && left < other.right)) continue;
    written.push({ left, right, y });
    pen.strokeText(text, left, y);
    pen.fillText(text, left, y);
  }
}
