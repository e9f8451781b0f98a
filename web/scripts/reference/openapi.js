// Reads an OpenAPI document: its operations, their fields and their examples.

/** @typedef {Record<string, any>} Part an object of the document, with its references resolved */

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
export function operationsOf(api) {
  return Object.entries(resolved(api.paths, api)).flatMap(([path, item]) =>
    METHODS.filter((method) => method in item).map((method) => {
      const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])];
      return { ...item[method], method: method.toUpperCase(), path, parameters, key: keyOf(item[method], api) };
    }),
  );
}

/**
 * The schema with the parts of its `allOf` folded in.
 * @param {Part} schema
 * @returns {Part}
 */
export function merged(schema) {
  return (schema.allOf ?? []).map(merged).reduce(
    (/** @type {Part} */ all, /** @type {Part} */ part) => ({
      ...part,
      ...all,
      properties: { ...all.properties, ...part.properties },
      required: [...(all.required ?? []), ...(part.required ?? [])],
    }),
    schema,
  );
}

/**
 * @param {Part} schema
 * @returns {string[]} the names of its members, at any depth
 */
function namesIn(schema) {
  const { properties = {}, items, oneOf = [] } = merged(schema);
  const inner = [...Object.values(properties), ...oneOf, ...(items ? [items] : [])];
  return [...Object.keys(properties), ...inner.flatMap(namesIn)];
}

/** @param {Part} [message] a request's body, or a reply */
export function fieldsOf({ content = {} } = {}) {
  return Object.values(content).flatMap(({ schema = {} }) => namesIn(schema));
}

/**
 * @param {Part} [message] a request's body, or a reply
 * @param {number} [indent] for JSON
 * @returns {Map<string, string>} the text of each example, by its name
 */
export function examplesOf({ content = {} } = {}, indent = 0) {
  const [media = {}] = Object.values(content);
  const named = "example" in media ? { example: { value: media.example } } : (media.examples ?? {});
  const textOf = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : JSON.stringify(value, null, indent);
  return new Map(Object.entries(named).map(([name, { value }]) => [name, textOf(value)]));
}
