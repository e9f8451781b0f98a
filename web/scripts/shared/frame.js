// The parts of the page that every view shares: notices, dialogs, progress, focus and the curl command.
import { button, field, h } from "./dom.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const SLOW_MILLISECONDS = 200;

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(() => unknown) | undefined} */
let whenNoticeGoes;

/** Takes away the notice, or the error beside a control. */
export function clearNotice() {
  byId("notice").replaceChildren();
  document.getElementById("field-error")?.remove();
  const control = document.querySelector('[aria-describedby="field-error"]');
  control?.removeAttribute("aria-invalid");
  control?.removeAttribute("aria-describedby");
  const tell = whenNoticeGoes;
  whenNoticeGoes = undefined;
  tell?.();
}

/**
 * @param {string} text
 * @param {"news" | "error"} [sort]
 * @param {{ control?: HTMLElement, onGone?: () => unknown }} [extras]
 */
export function showNotice(text, sort = "news", { control, onGone } = {}) {
  clearNotice();
  whenNoticeGoes = onGone;
  const dismiss = button("Dismiss", () => keepingFocus(clearNotice));
  const notice = h("div", { class: sort }, h("span", {}, text), control, dismiss);
  byId("notice").append(notice);
  return notice;
}

/**
 * @param {string} text
 * @param {Element} control
 */
export function showFieldError(text, control) {
  clearNotice();
  const message = h("p", { id: "field-error", class: "field-error", role: "alert" }, text);
  (control.closest("label") ?? control).after(message);
  control.setAttribute("aria-invalid", "true");
  control.setAttribute("aria-describedby", message.id);
  message.scrollIntoView({ block: "nearest" });
  return message;
}

/**
 * Tells a screen reader. The new element makes it speak even if the text is the same as before.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").replaceChildren(h("p", {}, text));
}

/** @param {Element} element */
export function isUsable(element) {
  return element.getClientRects().length > 0 && !element.matches(":disabled");
}

/**
 * If `change` hides, disables or removes the control that has the focus, the view's board gets it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (!focused || focused === document.body) return;
  const now = document.activeElement;
  if (now && now !== document.body && isUsable(now)) return;
  const candidates = ['[tabindex="0"]', ".primary", "button"].flatMap((selector) => [
    ...byId("view").querySelectorAll(selector),
  ]);
  /** @type {HTMLElement | undefined} */ (candidates.find(isUsable))?.focus({ preventScroll: true });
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
    byId("progress").hidden = false;
  }, SLOW_MILLISECONDS);
  try {
    return await task;
  } finally {
    clearTimeout(timer);
    slowTasks -= Number(isSlow);
    byId("progress").hidden = slowTasks === 0;
  }
}

/** @param {string} command */
export function showCurl(command) {
  byId("curl").textContent = command;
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
 * Shows a dialog, which Cancel, Escape and a change of view all close.
 * @param {string} title
 * @param {string} verb the label of the button that agrees
 * @param {import("./dom.js").Child[]} content
 * @returns {Promise<boolean>} whether the user agreed
 */
export function ask(title, verb, ...content) {
  /** @type {() => void} */
  const cancel = () => dialog.close();
  const agree = h("button", { class: "primary", value: "agreed" }, verb);
  const buttons = h("div", { class: "row" }, agree, button("Cancel", cancel));
  const form = h("form", { method: "dialog", class: "stack" }, h("h2", {}, title), ...content, buttons);
  const dialog = h("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  addEventListener("hashchange", cancel);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      removeEventListener("hashchange", cancel);
      dialog.remove();
      resolve(dialog.returnValue !== "");
    });
  });
}

/** @param {string} question about something that cannot be undone */
export function confirmLoss(question) {
  return ask(question, "Yes");
}

/** @type {Promise<string> | null} */
let keyAnswer = null;

/**
 * All the requests that are refused while the dialog is open share its answer.
 * @param {string} reason
 * @returns {Promise<string>} empty if the user gives none
 */
export function askForKey(reason) {
  const key = h("input", { type: "password", autocomplete: "off" });
  keyAnswer ??= ask("A key is needed", "Use this key", reason, field("API key", key)).then((isAgreed) => {
    keyAnswer = null;
    return isAgreed ? key.value.trim() : "";
  });
  return keyAnswer;
}
