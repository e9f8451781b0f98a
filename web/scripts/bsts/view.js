// The view of search trees: insert, find and remove, with the values compared on the way.
import { Session } from "../client/session.js";
import { button, field, form, h, titleRow } from "../shared/dom.js";
import { clearNotice } from "../shared/frame.js";
import { numbersIn } from "./list.js";
import { drawTree } from "./picture.js";

/** @typedef {import("../client/session.js").Common & { count: number, height: number, preorder: number[] }} Tree */

const BALANCED = [50, 25, 75, 12, 37, 62, 87, 6, 18, 31, 43, 56, 68, 81, 93];
/** The picture shows all of a longer path, but the list only its end. */
const MOST_STEPS_LISTED = 12;
/** Each operation's two messages: for a false result, then for a true one. */
const OUTCOMES = {
  insert: ["is already there", "was inserted"],
  find: ["is not in the tree", "was found"],
  remove: ["is not in the tree", "was removed"],
};

/** @type {Record<string, () => number[]>} */
const PRESETS = {
  Balanced: () => BALANCED,
  Random: () => Array.from({ length: 18 }, () => Math.floor(Math.random() * 100)),
  Sorted: () => [10, 20, 30, 40, 50, 60, 70],
  Empty: () => [],
};

/**
 * The value that took a removed one's place, if that had two children. It shows in the tree afterwards:
 * it was not compared, and the removed value lies between it and its left child, which follows it in preorder.
 * @param {number} removed
 * @param {{ preorder: number[], path: number[] }} reply
 */
function successorIn(removed, { preorder, path }) {
  const compared = new Set(path);
  return preorder.find((value, at) => value > removed && preorder[at + 1] < removed && !compared.has(value));
}

/**
 * @param {number} value
 * @param {number[]} path
 */
function listSteps(value, path) {
  const skipped = Math.max(0, path.length - MOST_STEPS_LISTED);
  return path.slice(skipped).map((other, index) => {
    const [sign, turn] = value < other ? ["<", "go left"] : value > other ? [">", "go right"] : ["=", "stop"];
    return h("li", { value: skipped + index + 1 }, `${value} ${sign} ${other}: ${turn}`);
  });
}

/** @param {(values: number[]) => Promise<unknown>} create */
function newTreeCard(create) {
  const list = h("input", { name: "values", placeholder: "8, 3, 10, 6" });
  const presets = Object.entries(PRESETS).map(([name, listed]) => button(name, () => create(listed())));
  return form(
    { class: "card stack" },
    () => create(numbersIn(list.value)),
    h("h2", {}, "New tree"),
    h("div", { class: "row" }, ...presets),
    field("Your own list, in order of insertion", list),
    h("button", {}, "Build"),
  );
}

/**
 * Scrolls to the first of these values that is drawn.
 * @param {HTMLElement} picture
 * @param {(number | undefined)[]} values
 */
function centreOn(picture, values) {
  const drawn = values.map((value) => picture.querySelector(`[data-value="${value}"]`)).find(Boolean);
  if (!drawn) return;
  const [node, frame] = [drawn.getBoundingClientRect(), picture.getBoundingClientRect()];
  picture.scrollBy(node.x - frame.x - frame.width / 2, node.y - frame.y - frame.height / 2);
}

/** @param {import("../client/session.js").Context} context */
export async function mount(context) {
  const picture = h("div", { class: "picture", tabindex: 0, role: "group", "aria-label": "The tree" });
  const size = h("p", { class: "size muted" });
  const outcome = h("p", { role: "status" });
  const steps = h("ol");
  const value = h("input", { name: "value", type: "number", required: true, value: 40 });
  const enlarge = h("input", { type: "checkbox" });
  /** @type {(number | undefined)[]} the values to keep in sight, the most wanted first */
  let sights = [];
  /** @type {Session<Tree>} */
  const session = new Session(context, show);
  const disabled = session.isWatcher;

  /**
   * @param {Tree | null} tree
   * @param {number[]} [path]
   * @param {number} [target]
   * @param {number} [successor]
   */
  function show(tree, path = [], target, successor) {
    const absence = tree ? "The tree is empty." : "There is no tree now. Start one under “New tree”.";
    picture.replaceChildren(tree?.count ? drawTree(tree, path, target, successor) : h("p", {}, absence));
    size.textContent = tree && `Nodes: ${tree.count} · Height: ${tree.height}`;
    outcome.textContent = "Find a value, or pick a node, to see the comparisons.";
    steps.replaceChildren(...(target === undefined ? [] : listSteps(target, path)));
    sights = [successor, target, path.at(-1), tree?.preorder[0]];
    centreOn(picture, sights);
  }

  /** @param {keyof OUTCOMES} verb */
  async function operate(verb) {
    if (!value.reportValidity()) return;
    const fields = { value: value.valueAsNumber };
    const find = () => session.read("/find", fields);
    const reply = await (verb === "find" ? session.inTurn(find) : session.act(verb, fields));
    clearNotice();
    const successor = verb === "remove" && reply.changed ? successorIn(fields.value, reply) : undefined;
    show(session.state, reply.path, fields.value, successor);
    const result = OUTCOMES[verb][Number(reply.found ?? reply.changed)];
    outcome.textContent = `${fields.value} ${result}. Comparisons: ${reply.path.length}.`;
    if (successor !== undefined) {
      outcome.append(` It had two children, so its successor, ${successor}, took its place:`);
      outcome.append(" the least value of its right subtree.");
    }
  }

  enlarge.addEventListener("change", () => {
    picture.classList.toggle("enlarged", enlarge.checked);
    centreOn(picture, sights);
  });
  value.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      value.select(); // so that the next value can be typed over it
      operate(disabled ? "find" : "insert");
    }
  });
  picture.addEventListener("click", (event) => {
    const picked = event.target instanceof Element && event.target.closest(".node")?.getAttribute("data-value");
    if (picked) {
      value.value = picked;
      operate("find");
    }
  });

  const operations = h(
    "div",
    { class: "card stack" },
    field("Value", value),
    h(
      "div",
      { class: "row" },
      button("Insert", () => operate("insert"), { class: "primary", disabled }),
      button("Find", () => operate("find")),
      button("Remove", () => operate("remove"), { disabled }),
      button("Undo", () => session.act("undo"), { disabled, "data-repeats": true }),
    ),
    outcome,
    steps,
  );
  const maker = !session.isWatcher && newTreeCard((values) => session.create({ values }));
  context.root.append(
    titleRow("Search trees", session.shareControl()),
    h(
      "div",
      { class: "split" },
      h("div", { class: "card" }, h("div", { class: "row bar" }, size, field("Enlarge", enlarge)), picture),
      h("div", { class: "stack" }, operations, maker),
    ),
  );
  await session.start({ values: BALANCED });
}
