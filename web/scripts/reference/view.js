// The view of the API: a reference made from the server's own OpenAPI document, whose routes can be tried.
import { request } from "../client/api.js";
import { field, h, titleRow } from "../shared/dom.js";
import { showNotice } from "../shared/frame.js";
import { renderMarkdown } from "../shared/markdown.js";
import { Carried } from "./carried.js";
import { operationsOf } from "./openapi.js";
import { describeOperation } from "./operation.js";
import { matcherOf } from "./search.js";
import { trialOf } from "./trial.js";

/** @typedef {import("./openapi.js").Part} Part */

/**
 * A line that opens into the description, which is built only then.
 * @param {Part} operation
 * @param {import("./trial.js").Surroundings} surroundings
 */
function entryOf(operation, surroundings) {
  const { method, path, summary, key, operationId } = operation;
  const link = new URL(`#reference/${operationId}`, location.href).href;
  const badge = h("span", { class: `method ${method.toLowerCase()}` }, method);
  const line = h("summary", {}, badge, " ", h("code", {}, path), " ", h("span", { class: "muted" }, summary));
  if (key) line.append(" ", h("small", { class: "keyed" }, "API key"));
  const match = matcherOf(operation, line.textContent ?? "");
  const found = h("small", { class: "found", hidden: true });
  line.append(" ", found);

  const element = h("details", { class: "operation" }, line);
  const describe = () => element.append(describeOperation(operation, trialOf(operation, link, surroundings)));
  element.addEventListener("toggle", describe, { once: true });
  line.addEventListener("click", () => history.replaceState(null, "", element.open ? "#reference" : link));

  /** @param {string[]} words */
  function filter(words) {
    const fields = match(words);
    element.hidden = !fields;
    found.hidden = !fields?.length;
    found.textContent = `has ${fields?.join(", ") ?? ""}`;
    return Boolean(fields);
  }

  function reveal() {
    element.open = true;
    // The page may be too short to scroll that far until the description is in it.
    element.addEventListener("toggle", () => element.scrollIntoView(), { once: true });
    line.focus();
  }

  return { operation, element, filter, reveal };
}

/** @param {import("../client/session.js").Context} context */
export async function mount({ root, path: [linked], signal }) {
  /** @type {Part} */
  const api = await request("GET", "openapi.json");
  if (signal.aborted) return;
  const operations = operationsOf(api);
  const surroundings = { operations, carried: new Carried(), signal };
  const all = operations.map((operation) => entryOf(operation, surroundings));
  const groups = /** @type {Part[]} */ (api.tags).map(({ name, description }) => {
    const entries = all.filter(({ operation }) => operation.tags.includes(name)).map(({ element }) => element);
    const card = h("section", { class: "card" }, h("h2", {}, name), renderMarkdown(description), ...entries);
    return { card, entries };
  });
  const search = h("input", { type: "search", placeholder: "a path, a summary or a field", oninput: filter });
  const count = h("span", { role: "status", class: "muted" });

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    const shown = all.filter((entry) => entry.filter(words));
    for (const { card, entries } of groups) card.hidden = entries.every((entry) => entry.hidden);
    count.textContent = `${shown.length} of ${all.length} routes`;
  }

  filter();
  const download = h("a", { class: "button", href: "openapi.yaml", download: true }, "Download openapi.yaml");
  const finder = h("div", { class: "card stack" }, field("Find a route", search), count);
  const about = h("div", { class: "card" }, renderMarkdown(api.info.description));
  const routes = h("div", { class: "stack" }, finder, ...groups.map(({ card }) => card));
  root.append(titleRow(`API ${api.info.version}`, download), h("div", { class: "split" }, routes, about));

  const wanted = all.find(({ operation }) => operation.operationId === linked);
  if (wanted) wanted.reveal();
  else if (linked) showNotice(`This server has no route named ${linked}. Search the list for it.`, "error");
}
