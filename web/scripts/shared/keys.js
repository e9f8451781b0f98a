// The keyboard: a view's shortcuts, and the keys that move and click on a board or a picture.
import { h } from "./dom.js";

/** @type {Map<string, { right: number, down: number }>} */
export const ARROWS = new Map([
  ["ArrowLeft", { right: -1, down: 0 }],
  ["ArrowRight", { right: 1, down: 0 }],
  ["ArrowUp", { right: 0, down: -1 }],
  ["ArrowDown", { right: 0, down: 1 }],
]);

/** The keys that do what a click would. */
export const CLICK_KEYS = ["Enter", " "];

/**
 * A key pressed with a modifier is left to the browser.
 * @param {KeyboardEvent} event
 */
export function isModified(event) {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/**
 * The key's name, with a letter in lower case whatever Caps Lock and Shift say.
 * @param {KeyboardEvent} event
 */
function keyOf({ key }) {
  return key.length === 1 ? key.toLowerCase() : key;
}

/** The controls in which nothing is typed. */
const PICKERS = "select, [type=range], [type=checkbox], [type=radio], [type=color], [type=file]";

/** @type {EventTarget | null} The control that has the focus only because it was clicked. */
let clicked = null;
addEventListener("pointerdown", ({ target }) => {
  clicked = (target instanceof Element && target.closest("label")?.control) || target;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = null;
});

/**
 * A text box keeps every key. A slider or a menu that was reached by Tab keeps those that work it.
 * @param {KeyboardEvent} event
 */
function isForControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  if (target.matches(PICKERS)) return target !== clicked && (key.length > 1 || key === " ");
  if (target.matches("button, a, summary")) return target !== clicked && CLICK_KEYS.includes(key);
  return target.matches("input, textarea");
}

/**
 * Binds keys, by their `keyOf`, until `signal` aborts.
 * @param {Record<string, () => unknown>} actions
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (isForControl(event) || isModified(event) || event.defaultPrevented) return;
    if (Object.hasOwn(actions, keyOf(event))) {
      event.preventDefault();
      actions[keyOf(event)]();
    }
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {Record<string, string>} uses what each key does */
export function keyHelp(uses) {
  return Object.entries(uses).map(([key, use]) => h("span", {}, h("kbd", {}, key), ` ${use}`));
}
