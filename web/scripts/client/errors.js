// Puts the server's refusals in the page's words, and offers the choices that an import asks for.
import { choice, field, h } from "../shared/dom.js";
import { ask, clearNotice, isUsable, part, showFieldError, showNotice } from "../shared/frame.js";
import { ApiError, successes } from "./api.js";

/** @type {Record<string, string>} The page's names for the parameters of the import routes. */
const IMPORT_LABELS = {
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
const PARAMETER = /\?([a-z_]+)=(\w*)/g;

/** @param {string} detail */
function asSentence(detail) {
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
  const named = part("view").querySelectorAll(`[name="${CSS.escape(name)}"]`);
  const control = /** @type {HTMLInputElement | undefined} */ ([...named].find(isUsable));
  const shown = control
    ? showFieldError(sentenceFor(error, name, control), control)
    : showNotice(asSentence(error.message), "error");
  showing.abort();
  showing = new AbortController();
  successes.addEventListener(error.route, () => shown.isConnected && clearNotice(), { signal: showing.signal });
}

/**
 * The parameters that a refusal asks for, each with the values that it suggests.
 * @param {ApiError} error
 */
function choicesOf({ message, field: atFault }) {
  /** @type {Map<string, string[]>} */
  const choices = new Map(atFault && atFault in IMPORT_LABELS ? [[atFault, []]] : []);
  for (const [, name, value] of message.matchAll(PARAMETER)) {
    if (name in IMPORT_LABELS) choices.set(name, [...(choices.get(name) ?? []), value].filter(Boolean));
  }
  const formats = / with one of (.*)$/.exec(message);
  if (formats && atFault === "from") choices.set("from", formats[1].split(", "));
  // Without a format to suggest, the file is in none, and there is nothing to choose.
  if (choices.get("from")?.length === 0) choices.delete("from");
  return choices;
}

/**
 * @param {string} filename
 * @param {ApiError} error
 * @returns {Promise<import("./api.js").Query | null>} null if nothing is asked, or the user cancels
 */
async function askAbout(filename, error) {
  const controls = [...choicesOf(error)].map(([name, values]) => {
    if (name === "skip_invalid") return h("input", { name, type: "checkbox", value: "true" });
    if (values.length === 0) return h("input", { name, autocapitalize: "off" });
    return choice(values.length > 1 ? values : [["", "Not given"], ...values], { name });
  });
  if (controls.length === 0) return null;
  const fields = controls.map((control) => field(IMPORT_LABELS[control.name], control));
  if (!(await ask(`How should ${filename} be read?`, "Import", asSentence(error.message), ...fields))) return null;
  const given = controls.filter((control) => control.value && !control.matches("[type=checkbox]:not(:checked)"));
  return Object.fromEntries(given.map(({ name, value }) => [name, value]));
}

/**
 * Imports a file, asking the user whatever the server needs to know. Throws the refusal if they cancel.
 * @template State
 * @param {{ create: (file: File, query: import("./api.js").Query) => Promise<State> }} session
 * @param {File} file
 * @param {import("./api.js").Query} [query]
 * @returns {Promise<State>}
 */
export async function importFile(session, file, query = {}) {
  try {
    return await session.create(file, query);
  } catch (error) {
    const answers = error instanceof ApiError && (await askAbout(file.name, error));
    if (!answers) throw error;
    return importFile(session, file, { ...query, ...answers });
  }
}
