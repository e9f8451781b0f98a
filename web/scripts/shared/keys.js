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
 * Binds keys, by their `key`, until `signal` aborts. A form's controls keep the keys that they use.
 * @param {Record<string, () => unknown>} actions
 * @param {AbortSignal} signal
 */
export function bindKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isTaken = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    if (Object.hasOwn(actions, event.key) && !isTaken && !isModified(event) && !event.defaultPrevented) {
      event.preventDefault();
      actions[event.key]();
    }
  };
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {Record<string, string>} uses what each key does */
export function keyHelp(uses) {
  return Object.entries(uses).map(([key, use]) => h("span", {}, h("kbd", {}, key), ` ${use}`));
}
