// The card that makes a new maze, from a generator or a file.
import { choice, field, fileInput, form, h } from "../shared/dom.js";

const GENERATORS = [
  "backtracker",
  "kruskal",
  "prim",
  "wilson",
  "aldous-broder",
  "eller",
  "hunt-and-kill",
  "growing-tree",
  "sidewinder",
  "binary-tree",
  "division",
];

/** Loops give the searches different paths to find, and a phone gets a maze that fits its screen. */
export function firstMaze() {
  const isNarrow = matchMedia("(max-width: 820px)").matches;
  return { width: isNarrow ? 17 : 45, height: isNarrow ? 15 : 23, loops: 0.3 };
}

/**
 * @param {HTMLElement} dropTarget
 * @param {(source: object) => unknown} create gets fields, or a File
 */
export function mazeForm(dropTarget, create) {
  const first = firstMaze();
  const generator = choice(GENERATORS, { name: "generator" });
  const width = h("input", { type: "number", name: "width", required: true, value: first.width });
  const height = h("input", { type: "number", name: "height", required: true, value: first.height });
  const loops = h("input", {
    type: "number",
    name: "loops",
    required: true,
    step: "any",
    value: first.loops * 100,
    "data-error": "Loops must be from 0 to 100%.",
  });
  const seed = h("input", { name: "seed", placeholder: "random" });
  const fog = h("input", { type: "checkbox", name: "fog" });
  const submit = () =>
    create({
      generator: generator.value,
      width: width.valueAsNumber,
      height: height.valueAsNumber,
      loops: loops.valueAsNumber / 100,
      seed: seed.value || undefined,
      fog: fog.checked,
    });
  return form(
    { class: "card stack", "aria-label": "New maze" },
    submit,
    h("div", { class: "row" }, field("Generator", generator), field("Seed", seed)),
    h("div", { class: "row" }, field("Width", width), field("Height", height), field("Loops %", loops)),
    h("div", { class: "row ends" }, field("Fog", fog), h("button", {}, "New maze")),
    field("Or drop a map, num, maz, grid or Moving AI file", fileInput(dropTarget, create)),
  );
}
