// The quadtree view's forms: what a click does, and what a new tree is made from.
import { button, choice, field, fileInput, form, h, slider } from "../shared/dom.js";

/** The keys of the buttons that are often clicked several times in a row: zooming and undoing. */
const REPEATING_KEYS = ["+", "-", "u"];

/** @param {() => unknown} changed called when the query's settings change */
export function toolCard(changed) {
  const tool = choice([
    ["circle", "Searches a circle"],
    ["square", "Searches a square"],
    ["nearest", "Finds the nearest"],
    ["insert", "Adds a point"],
  ]);
  const radius = slider("Radius", { min: 1, max: 50, value: 17 }, (percent) => `${percent}% of the picture`);
  const neighbours = slider("Neighbours", { min: 1, max: 50, value: 8 });
  const label = h("input", { type: "text", autocomplete: "off" });
  /** @type {[HTMLElement, string[]][]} each field, with the tools that use it */
  const fields = [
    [radius, ["circle", "square"]],
    [neighbours, ["nearest"]],
    [field("Label", label), ["insert"]],
  ];
  const showFields = () => {
    for (const [element, tools] of fields) element.hidden = !tools.includes(tool.value);
  };
  showFields();
  tool.addEventListener("input", showFields);
  for (const control of [tool, radius, neighbours]) control.addEventListener("input", changed);
  const element = h("section", { class: "card stack" }, field("A click", tool), ...fields.map(([each]) => each));
  /** @param {boolean} isEarth a sphere has no squares */
  const fitMetric = (isEarth) => {
    tool.querySelector("[value=square]")?.toggleAttribute("disabled", isEarth);
    if (isEarth && tool.value === "square") tool.value = "circle";
  };
  return { element, tool, radius: radius.input, neighbours: neighbours.input, label, fitMetric };
}

/** @param {(name: string) => unknown} find */
export function nameForm(find) {
  const name = h("input", { type: "search", required: true, maxlength: 255, autocomplete: "off" });
  const submit = () => name.value.trim() && find(name.value.trim());
  return form({ class: "row ends" }, submit, field("Search by name", name), h("button", {}, "Find"));
}

/**
 * @param {HTMLElement} dropTarget
 * @param {(file: File | null, settings: Record<string, string | number>) => unknown} create
 * @param {HTMLElement} labelColumn
 */
export function newTreeCard(dropTarget, create, labelColumn) {
  const capacity = choice(["1", "2", "4", "8", "16", "64"]);
  const columns = ["x", "y"].map((name) => ({ name, input: h("input", { type: "text" }) }));
  const settings = () => ({ capacity: Number(capacity.value) });
  const picker = fileInput(dropTarget, (file) => {
    const named = columns.filter(({ input }) => input.value);
    const names = Object.fromEntries(named.map(({ name, input }) => [`${name}_column`, input.value]));
    return create(file, { ...settings(), ...names });
  });
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "row ends" },
      field("Points to a node", capacity),
      button("New tree", () => create(null, settings())),
    ),
    field("Or drop a CSV or GeoJSON file", picker),
    labelColumn,
    h(
      "details",
      {},
      h("summary", {}, "Name the file's columns"),
      h("div", { class: "row" }, ...columns.map(({ name, input }) => field(`${name} column`, input))),
    ),
  );
}

/**
 * A button that shows its keyboard shortcut.
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} action
 */
export function keyButton(label, key, action) {
  const element = button(`${label} `, action, { "aria-keyshortcuts": key, "data-repeats": REPEATING_KEYS.includes(key) });
  element.append(h("kbd", { "aria-hidden": "true" }, key));
  return element;
}

export function legend() {
  /**
   * @param {string} mark
   * @param {string} meaning
   */
  const entry = (mark, meaning) => h("span", {}, h("span", { class: `mark ${mark}` }), meaning);
  return h(
    "div",
    { class: "row legend muted" },
    entry("point", "point"),
    entry("hit", "hit"),
    entry("touched", "node touched"),
    h("span", { id: "quadtree-keys" }, "Drag to pan, scroll or pinch to zoom. Arrows aim, Enter clicks."),
  );
}
