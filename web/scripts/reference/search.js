// Finds routes by the words of their line in the list, or by their fields.
import { fieldsOf } from "./openapi.js";

/**
 * A field of a reply must be typed in full, or "click" would find every route that answers with `clicks`.
 * @param {import("./openapi.js").Part} operation
 * @param {string} line what the list shows of it
 * @returns {(words: string[]) => string[] | null} given words in lower case, the fields that were
 *   needed to find them all, or null if one is missing
 */
export function matcherOf({ parameters, requestBody, responses }, line) {
  /** @type {string[]} */
  const sent = [...parameters.map((/** @type {{ name: string }} */ { name }) => name), ...fieldsOf(requestBody)];
  const answered = Object.keys(responses)
    .filter((status) => status.startsWith("2"))
    .flatMap((status) => fieldsOf(responses[status]));
  /** @param {string} word */
  const fieldsWith = (word) => [
    ...sent.filter((name) => name.toLowerCase().includes(word)),
    ...answered.filter((name) => name === word),
  ];
  return (words) => {
    const found = words.filter((word) => !line.toLowerCase().includes(word)).map(fieldsWith);
    return found.every((names) => names.length > 0) ? [...new Set(found.flat())] : null;
  };
}
