// Describes one operation of an OpenAPI document: its parameters, body and replies.
import { h } from "../shared/dom.js";
import { codeBlock, renderMarkdown } from "../shared/markdown.js";
import { examplesOf, merged } from "./openapi.js";

/** @typedef {import("./openapi.js").Part} Part */

/** The keywords of a schema that limit its values, and how each reads. */
const LIMITS = {
  enum: "one of",
  minimum: "from",
  maximum: "up to",
  minItems: "fewest items",
  maxItems: "most items",
  maxLength: "most bytes",
  default: "default",
};

/**
 * @param {Part} schema
 * @returns {string}
 */
function typeOf(schema) {
  const type = schema.items ? `${typeOf(merged(schema.items))}[]` : (schema.type ?? "any");
  return schema.nullable ? `${type} or null` : type;
}

/**
 * @param {string} name
 * @param {Part} schema
 * @param {(string | false | undefined)[]} notes
 * @returns {HTMLElement[]}
 */
function member(name, schema, notes) {
  const limits = Object.entries(LIMITS)
    .filter(([keyword]) => keyword in schema)
    .map(([keyword, words]) => `${words} ${[schema[keyword]].flat().map(String).join(", ")}`);
  const facts = [typeOf(schema), ...notes, ...limits].filter(Boolean).join(" · ");
  const inner = members(schema.items ?? schema);
  return [
    h("dt", {}, h("code", {}, name)),
    h(
      "dd",
      {},
      h("span", { class: "muted" }, facts),
      renderMarkdown(schema.description ?? ""),
      inner && h("details", {}, h("summary", {}, `Members of ${name}`), inner),
    ),
  ];
}

/** @param {Part} schema */
function members(schema) {
  const { properties = {}, required = [] } = merged(schema);
  const rows = Object.entries(properties).flatMap(([name, each]) =>
    member(name, merged(each), [required.includes(name) && "required"]),
  );
  return rows.length > 0 && h("dl", {}, ...rows);
}

/** @param {Part} parameter */
function parameterRow({ name, schema, description, required, in: place }) {
  const own = merged(schema ?? {});
  return member(name, { ...own, description: description ?? own.description }, [
    `in the ${place}`,
    required && "required",
  ]);
}

/** @param {Part} message a request's body, or a reply */
function contentOf({ description = "", content = {} }) {
  const [media] = Object.values(content);
  if (!media) return [renderMarkdown(description)];
  const examples = [...examplesOf({ content }, media.examples ? 0 : 2).values()];
  return [
    renderMarkdown(description),
    h("p", { class: "muted" }, Object.keys(content).join(", ")),
    members(media.schema ?? {}),
    examples.length > 0 && codeBlock(examples.join("\n")),
  ];
}

/**
 * @param {Part} operation with the parameters of its path, and its `key` if it takes one
 * @param {HTMLElement} trial the form that tries it
 */
export function describeOperation({ description = "", key, parameters, requestBody, responses }, trial) {
  const replies = Object.entries(responses).map(([status, reply]) =>
    h("details", { open: status.startsWith("2") }, h("summary", {}, status), ...contentOf(reply)),
  );
  return h(
    "div",
    { class: "description" },
    renderMarkdown(description),
    trial,
    key && h("h3", {}, "API key"),
    key && renderMarkdown(`Send it as \`Authorization: Bearer KEY\`. ${key.description}`),
    parameters.length > 0 && h("h3", {}, "Parameters"),
    parameters.length > 0 && h("dl", {}, ...parameters.flatMap(parameterRow)),
    ...(requestBody ? [h("h3", {}, "Body"), ...contentOf(requestBody)] : []),
    h("h3", {}, "Replies"),
    ...replies,
  );
}
