// Imports a file, and asks the user for whatever the server needs to know about it.
import { choice, field, h } from "../shared/dom.js";
import { ask } from "../shared/frame.js";
import { ApiError } from "./api.js";
import { asSentence, IMPORT_LABELS, PARAMETER } from "./errors.js";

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
