// Puts the server's refusals in the page's words, beside the control that they are about.
import { byId, clearNotice, isUsable, showFieldError, showNotice } from "../shared/frame.js";
import { successes } from "./api.js";

/** @typedef {import("./api.js").ApiError} ApiError */

/** @type {Record<string, string>} The page's names for the parameters of the import routes. */
export const IMPORT_LABELS = {
  from: "Format",
  charset: "Encoding",
  wall: "Wall characters",
  free: "Free characters",
  start_mark: "Start mark",
  goal_mark: "Goal mark",
  mine: "Mine character",
  x_column: "X column",
  y_column: "Y column",
  label_column: "Label column",
  header: "Has a header",
  separator: "Separator",
  decimal: "Decimal mark",
  skip_invalid: "Skip bad rows",
  bounds: "Bounds",
  game: "Game number",
  size: "Board size",
};

/** How a refusal names a parameter, and perhaps a value for it: ?wall= or ?wall=1. */
export const PARAMETER = /\?([a-z_]+)=(\w*)/g;

/** @param {string} detail */
export function asSentence(detail) {
  const text = detail.replaceAll("add ?", "choose ?").replace("= with one of", "= from").replace(PARAMETER, (_, name, value) => {
    const label = `“${IMPORT_LABELS[name] ?? name}”`;
    return value && name !== "skip_invalid" ? `${label}: ${value}` : label;
  });
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * @param {ApiError} error
 * @param {string} name of the field
 * @param {HTMLInputElement} control
 */
function sentenceFor({ message }, name, control) {
  const label = control.ariaLabel ?? control.labels?.[0]?.firstChild?.textContent;
  const isNamed = label && message.startsWith(`${name} `);
  return control.dataset.error ?? asSentence(isNamed ? label + message.slice(name.length) : message);
}

let showing = new AbortController();

/**
 * Shows it beside the control that is named like its field, or else as a notice, until a retry works.
 * @param {ApiError} error
 */
export function showError(error) {
  const [name] = (error.field ?? "").split(/[.[]/);
  const named = byId("view").querySelectorAll(`[name="${CSS.escape(name)}"]`);
  const control = /** @type {HTMLInputElement | undefined} */ ([...named].find(isUsable));
  const shown = control
    ? showFieldError(sentenceFor(error, name, control), control)
    : showNotice(asSentence(error.message), "error");
  showing.abort();
  showing = new AbortController();
  successes.addEventListener(error.route, () => shown.isConnected && clearNotice(), { signal: showing.signal });
}
