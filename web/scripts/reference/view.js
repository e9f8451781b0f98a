// The view of the API: a reference made from the server's own OpenAPI document.
import { request } from "../shared/api.js";
import { field, h, titleRow } from "../shared/dom.js";
import { renderMarkdown } from "../shared/markdown.js";
import { describeOperation } from "./operation.js";

/** @typedef {import("./operation.js").Part} Part */

const METHODS = ["get", "post", "put", "patch", "delete"];

/**
 * Copies `part` with each `$ref` replaced by what it points to. No schema of ours is recursive.
 * @param {any} part
 * @param {Part} api
 * @returns {any}
 */
function resolved(part, api) {
  if (part === null || typeof part !== "object") return part;
  if (Array.isArray(part)) return part.map((each) => resolved(each, api));
  if (part.$ref) {
    const [, ...names] = String(part.$ref).split("/");
    const target = names.reduce((parent, name) => parent[name], api);
    return resolved(target, api);
  }
  return Object.fromEntries(Object.entries(part).map(([name, each]) => [name, resolved(each, api)]));
}

/**
 * @param {Part} operation
 * @param {Part} api
 * @returns {Part | undefined} the security scheme that the operation may ask for
 */
function keyOf({ security = [] }, api) {
  const [name] = security.flatMap(Object.keys);
  return api.components.securitySchemes[name];
}

/**
 * @param {Part} api
 * @returns {Part[]}
 */
function operationsOf(api) {
  return Object.entries(resolved(api.paths, api)).flatMap(([path, item]) =>
    METHODS.filter((method) => method in item).map((method) => {
      const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])];
      return { ...item[method], method, path, parameters, key: keyOf(item[method], api) };
    }),
  );
}

/**
 * A line that opens into the description, which is built only then.
 * @param {Part} operation
 */
function entryOf(operation) {
  const { method, path, summary, key } = operation;
  const badge = h("span", { class: `method ${method}` }, method.toUpperCase());
  const line = h("summary", {}, badge, " ", h("code", {}, path), " ", h("span", { class: "muted" }, summary));
  if (key) line.append(" ", h("small", { class: "keyed" }, "API key"));
  const entry = h("details", { class: "operation" }, line);
  entry.addEventListener("toggle", () => entry.append(describeOperation(operation)), { once: true });
  return entry;
}

/** @param {import("../shared/session.js").Context} context */
export async function mount({ root }) {
  /** @type {Part} */
  const api = await request("GET", "openapi.json");
  const operations = operationsOf(api);
  const groups = /** @type {Part[]} */ (api.tags).map(({ name, description }) => {
    const entries = operations.filter(({ tags }) => tags.includes(name)).map(entryOf);
    const card = h("section", { class: "card" }, h("h2", {}, name), renderMarkdown(description), ...entries);
    return { card, entries };
  });
  const search = h("input", { type: "search", placeholder: "post mazes", oninput: filter });
  const count = h("span", { role: "status", class: "muted" });

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const { card, entries } of groups) {
      for (const entry of entries) {
        const line = entry.firstChild?.textContent?.toLowerCase() ?? "";
        entry.hidden = !words.every((word) => line.includes(word));
      }
      card.hidden = entries.every((entry) => entry.hidden);
    }
    const shown = groups.flatMap(({ entries }) => entries).filter((entry) => !entry.hidden);
    count.textContent = `${shown.length} of ${operations.length} routes`;
  }

  filter();
  const download = h("a", { class: "button", href: "openapi.yaml", download: true }, "Download openapi.yaml");
  const finder = h("div", { class: "card stack" }, field("Find a route", search), count);
  const about = h("div", { class: "card" }, renderMarkdown(api.info.description));
  const routes = h("div", { class: "stack" }, finder, ...groups.map(({ card }) => card));
  root.append(
    titleRow(`API ${api.info.version}`, download),
    h("div", { class: "split" }, routes, about),
  );
}
