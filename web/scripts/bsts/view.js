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

class TreeView {
  #picture = h("div", { class: "picture", tabindex: 0, role: "group", "aria-label": "The tree" });
  #size = h("p", { class: "size muted" });
  #outcome = h("p", { role: "status" });
  #steps = h("ol");
  #value = h("input", { name: "value", type: "number", required: true, value: 40 });
  #enlarge = h("input", { type: "checkbox" });
  /** @type {(number | undefined)[]} the values to keep in sight, the most wanted first */
  #keptInSight = [];
  /** @type {Session<Tree>} */
  #session;

  /** @param {import("../client/session.js").Context} context */
  constructor(context) {
    this.#session = new Session(context, (tree) => this.#show(tree));
    this.#listen();
    this.#layOut(context.root);
  }

  start() {
    return this.#session.start({ values: BALANCED });
  }

  #listen() {
    this.#enlarge.addEventListener("change", () => {
      this.#picture.classList.toggle("enlarged", this.#enlarge.checked);
      centreOn(this.#picture, this.#keptInSight);
    });
    this.#value.addEventListener("keydown", (event) => {
      if (event.key === "Enter") {
        this.#value.select(); // so that the next value can be typed over it
        this.#operate(this.#session.isWatcher ? "find" : "insert");
      }
    });
    this.#picture.addEventListener("click", (event) => {
      const picked = event.target instanceof Element && event.target.closest(".node")?.getAttribute("data-value");
      if (picked) {
        this.#value.value = picked;
        this.#operate("find");
      }
    });
  }

  /** @param {HTMLElement} root */
  #layOut(root) {
    const session = this.#session;
    const disabled = session.isWatcher;
    const buttons = h(
      "div",
      { class: "row" },
      button("Insert", () => this.#operate("insert"), { class: "primary", disabled }),
      button("Find", () => this.#operate("find")),
      button("Remove", () => this.#operate("remove"), { disabled }),
      button("Undo", () => session.act("undo"), { disabled, "data-repeats": true }),
    );
    const controls = h("div", { class: "card stack" }, field("Value", this.#value), buttons, this.#outcome, this.#steps);
    const newTree = !session.isWatcher && newTreeCard((values) => session.create({ values }));
    const bar = h("div", { class: "row bar" }, this.#size, field("Enlarge", this.#enlarge));
    const side = h("div", { class: "stack" }, controls, newTree);
    root.append(
      titleRow("Search trees", session.shareControl()),
      h("div", { class: "split" }, h("div", { class: "card" }, bar, this.#picture), side),
    );
  }

  /**
   * @param {Tree | null} tree
   * @param {number[]} [path]
   * @param {number} [target]
   * @param {number} [successor]
   */
  #show(tree, path = [], target, successor) {
    const absence = tree ? "The tree is empty." : "There is no tree now. Start one under “New tree”.";
    this.#picture.replaceChildren(tree?.count ? drawTree(tree, path, target, successor) : h("p", {}, absence));
    this.#size.textContent = tree && `Nodes: ${tree.count} · Height: ${tree.height}`;
    this.#outcome.textContent = "Find a value, or pick a node, to see the comparisons.";
    this.#steps.replaceChildren(...(target === undefined ? [] : listSteps(target, path)));
    this.#keptInSight = [successor, target, path.at(-1), tree?.preorder[0]];
    centreOn(this.#picture, this.#keptInSight);
  }

  /** @param {keyof OUTCOMES} verb */
  async #operate(verb) {
    if (!this.#value.reportValidity()) return;
    const session = this.#session;
    const value = this.#value.valueAsNumber;
    const find = () => session.read("/find", { value });
    const reply = await (verb === "find" ? session.inTurn(find) : session.act(verb, { value }));
    clearNotice();
    const successor = verb === "remove" && reply.changed ? successorIn(value, reply) : undefined;
    this.#show(session.state, reply.path, value, successor);
    const result = OUTCOMES[verb][Number(reply.found ?? reply.changed)];
    this.#outcome.textContent = `${value} ${result}. Comparisons: ${reply.path.length}.`;
    if (successor !== undefined) {
      this.#outcome.append(` It had two children, so its successor, ${successor}, took its place:`);
      this.#outcome.append(" the least value of its right subtree.");
    }
  }
}

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return new TreeView(context).start();
}
