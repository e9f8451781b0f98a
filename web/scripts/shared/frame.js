// The parts of the page that every view shares: notices, progress, the curl command and the API key.
import { button, field, h } from "./dom.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MILLISECONDS = 200;

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function clearNotice() {
  part("notice").replaceChildren();
}

/**
 * @param {string} text
 * @param {"news" | "error"} [sort]
 */
export function showNotice(text, sort = "news") {
  const notice = h("div", { class: sort }, h("span", {}, text), button("Dismiss", clearNotice));
  part("notice").replaceChildren(notice);
}

let slowTasks = 0;

/**
 * @template T
 * @param {Promise<T>} task
 */
export async function withProgress(task) {
  let isSlow = false;
  const timer = setTimeout(() => {
    isSlow = true;
    slowTasks += 1;
    part("progress").hidden = false;
  }, SLOW_MILLISECONDS);
  try {
    return await task;
  } finally {
    clearTimeout(timer);
    slowTasks -= Number(isSlow);
    part("progress").hidden = slowTasks === 0;
  }
}

/** @param {string} command */
export function showCurl(command) {
  part("curl").textContent = command;
}

/**
 * Without HTTPS or localhost a page cannot use the clipboard, so it shows the text instead.
 * @param {string} text
 * @param {string} what
 */
export async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(`Copied ${what}.`);
  } catch {
    showNotice(text);
  }
}

/**
 * @param {string} reason
 * @returns {Promise<string>} empty if the user gives none
 */
export function askForKey(reason) {
  const key = h("input", { type: "password", autocomplete: "off" });
  const submit = h("button", { class: "primary", value: "use" }, "Use this key");
  const form = h("form", { method: "dialog", class: "stack" }, reason, field("API key", key), submit);
  const dialog = h("dialog", { "aria-label": "This server wants a key" }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue ? key.value.trim() : "");
    });
  });
}
