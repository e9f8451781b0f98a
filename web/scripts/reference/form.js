// The inputs for a route's parameters and body, and the request that they spell.
import { hasKey, urlOf } from "../client/api.js";
import { choice, field, h } from "../shared/dom.js";
import { examplesOf, merged } from "./openapi.js";

/** @typedef {import("./openapi.js").Part} Part */

const VERBATIM = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };

/**
 * A required parameter starts as its example, and any other as left out.
 * @param {Part} parameter
 */
function inputFor({ name, schema, required, in: place, "x-example": hint = "", example = hint }) {
  const { type, enum: choices = type === "boolean" && [true, false] } = merged(schema);
  if (choices) return choice([["", "(left out)"], ...choices.map(String)]);
  if (name === "id") return h("input", { ...VERBATIM, placeholder: "a new one" });
  const sample = { [required ? "value" : "placeholder"]: String(example) };
  // fetch throws on a header with other characters.
  return h("input", { ...VERBATIM, ...sample, required, pattern: place === "header" && "[ -~]*" });
}

/** @param {Part} requestBody */
function bodyEditor(requestBody) {
  const [type] = Object.keys(requestBody.content);
  const examples = examplesOf(requestBody);
  const [first] = examples.values();
  const text = h("textarea", { ...VERBATIM, rows: 3 }, first);
  const picker = choice([...examples.keys()], { oninput: () => (text.value = examples.get(picker.value) ?? "") });
  const file = h("input", { type: "file", oninput: () => (text.value = "") });
  text.addEventListener("input", () => (file.value = ""));
  const fields = [
    examples.size > 1 && field("Example", picker),
    field("Body", text),
    type !== "application/json" && field("Or a file", file),
  ];
  return { type, text, fields, read: () => file.files?.[0] ?? text.value };
}

/** @param {Part} operation */
export function requestForm({ method, path, parameters, requestBody, responses, key }) {
  const inputs = /** @type {Part[]} */ (parameters).map((parameter) => ({ parameter, input: inputFor(parameter) }));
  const editor = requestBody ? bodyEditor(requestBody) : undefined;
  /** @param {boolean} required */
  const fields = (required) =>
    inputs
      .filter(({ parameter }) => Boolean(parameter.required) === required)
      .map(({ parameter, input }) => field(parameter.name, input));
  /** @param {string} place */
  const valuesIn = (place) =>
    Object.fromEntries(
      inputs
        .filter(({ parameter, input }) => parameter.in === place && input.value !== "")
        .map(({ parameter, input }) => [parameter.name, input.value]),
    );

  /** @returns {import("../client/curl.js").Call} */
  function read() {
    const parts = valuesIn("path");
    const filled = String(path).replace(/\{(\w+)\}/g, (_, name) =>
      encodeURIComponent(parts[name]?.trim() ?? name.toUpperCase()),
    );
    const body = editor?.read();
    return {
      method,
      url: urlOf(`.${filled}`, valuesIn("query")),
      headers: { ...valuesIn("header"), ...(editor && body ? { "Content-Type": editor.type } : {}) },
      body,
      keyed: Boolean(key) && hasKey(),
      streams: "text/event-stream" in (responses[200]?.content ?? {}),
    };
  }

  const [needed, optional] = [fields(true), fields(false)];
  const grid = (/** @type {HTMLElement[]} */ cells) => h("div", { class: "parameters" }, ...cells);
  return {
    read,
    id: inputs.find(({ parameter }) => parameter.name === "id")?.input,
    body: editor?.text,
    controls: [
      needed.length > 0 && grid(needed),
      ...(editor?.fields ?? []),
      optional.length > 0 && h("details", {}, h("summary", {}, "Optional parameters"), grid(optional)),
    ],
  };
}
