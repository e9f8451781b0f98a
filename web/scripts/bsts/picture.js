// Draws a search tree: a node's column is its place in sorted order, and its row is its depth.
import { svg } from "../shared/dom.js";

const ROW_HEIGHT = 64;
const NODE_HEIGHT = 38;
const DIGIT_WIDTH = 10;
const MARGIN = 24;
/** Neighbours in sorted order are never in one row, so a column can be narrower than a node. */
const COLUMN_SHARE = 0.78;
/** A tree is fitted to its frame, but a small one grows only so far. Enlarged, it has this scale and scrolls. */
const GREATEST_SCALE = 1.5;

/** @typedef {{ value: number, depth: number, parent: Place | undefined }} Place */

/**
 * Decodes a preorder listing, without recursion, since a tree may be 10,000 nodes high.
 * @param {number[]} preorder
 */
function placesOf(preorder) {
  /** @type {Place[]} the nodes that may still get a right child */
  const open = [];
  return preorder.map((value) => {
    let parent = open.at(-1);
    while ((open.at(-1)?.value ?? Infinity) < value) parent = open.pop();
    const place = { value, parent, depth: parent ? parent.depth + 1 : 0 };
    open.push(place);
    return place;
  });
}

/**
 * @param {{ preorder: number[], height: number }} tree
 * @param {number[]} path the values compared, which are numbered in order
 * @param {number} [target] the value to highlight
 * @param {number} [successor] the value that took the place of a removed target
 */
export function drawTree({ preorder, height }, path, target, successor) {
  const columns = new Map([...preorder].sort((a, b) => a - b).map((value, rank) => [value, rank]));
  const steps = new Map(path.map((value, index) => [value, index + 1]));
  const digits = preorder.reduce((most, value) => Math.max(most, String(value).length), 0);
  const nodeWidth = Math.max(NODE_HEIGHT, (digits + 1) * DIGIT_WIDTH);
  const column = nodeWidth * COLUMN_SHARE;
  const x = (/** @type {Place} */ place) => MARGIN + ((columns.get(place.value) ?? 0) + 0.5) * column;
  const y = (/** @type {Place} */ place) => MARGIN + NODE_HEIGHT / 2 + place.depth * ROW_HEIGHT;
  const shape = { x: -nodeWidth / 2, y: -NODE_HEIGHT / 2, width: nodeWidth, height: NODE_HEIGHT };

  const edges = svg("g");
  const nodes = svg("g");
  for (const place of placesOf(preorder)) {
    const { value, parent } = place;
    const step = steps.get(value);
    const note = value === successor ? "successor" : step;
    const sort = value === successor ? "successor" : value === target ? "target" : step ? "compared" : "";
    if (parent) {
      const ends = { x1: x(parent), y1: y(parent), x2: x(place), y2: y(place) };
      edges.append(svg("line", { ...ends, class: sort && steps.has(parent.value) && "taken" }));
    }
    nodes.append(
      svg(
        "g",
        { class: `node ${sort}`, "data-value": value, transform: `translate(${x(place)} ${y(place)})` },
        svg("rect", { ...shape, rx: value === target ? 6 : NODE_HEIGHT / 2 }),
        svg("text", {}, String(value)),
        note !== undefined && svg("text", { class: "step", y: shape.y - 9 }, String(note)),
      ),
    );
  }

  const width = 2 * MARGIN + preorder.length * column;
  const depth = 2 * MARGIN + NODE_HEIGHT + (height - 1) * ROW_HEIGHT;
  const viewBox = `0 0 ${width} ${depth}`;
  const label = `A search tree with ${preorder[0]} at its root`;
  const picture = svg("svg", { viewBox, role: "img", "aria-label": label }, edges, nodes);
  picture.style.setProperty("--width", `${width * GREATEST_SCALE}px`);
  picture.style.setProperty("--height", `${depth * GREATEST_SCALE}px`);
  return picture;
}
