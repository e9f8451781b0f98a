// Renders the Markdown of our statements and of openapi.yaml: headings, paragraphs, flat lists,
// tables, code, and bold and italic text. Anything else, HTML included, stays text.
import { h, table } from "./dom.js";

const SPAN = /(`[^`]+`|\*\*[^\s*](?:`[^`]+`|[^*`])*\*\*|\*[^\s*](?:`[^`]+`|[^*`])*\*)/;

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function renderSpans(text) {
  return text.split(SPAN).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (piece.startsWith("`")) return h("code", {}, piece.slice(1, -1));
    if (piece.startsWith("**")) return h("strong", {}, ...renderSpans(piece.slice(2, -2)));
    return h("em", {}, ...renderSpans(piece.slice(1, -1)));
  });
}

/** @param {string} text */
function renderTable(text) {
  /** @type {(tag: "th" | "td", line: string) => HTMLElement[]} */
  const cells = (tag, line) => {
    const texts = line.split(/(?<!\\)\|/).slice(1, -1);
    return texts.map((cell) => h(tag, {}, ...renderSpans(cell.trim().replaceAll("\\|", "|"))));
  };
  const [head, , ...body] = text.trim().split("\n");
  return table(cells("th", head), body.map((line) => cells("td", line)));
}

/** @param {string} text */
function renderItems(text) {
  const [, ...texts] = text.split(/^(?:-|\d+\.) /m);
  return texts.map((item) => h("li", {}, ...renderSpans(item.trim())));
}

/** @param {string} text */
export function codeBlock(text) {
  return h("pre", { tabindex: 0 }, text);
}

/** @type {[RegExp, (match: string[]) => HTMLElement][]} The first that fits wins; the last fits any line. */
const BLOCKS = [
  [/^```.*\n([^]*?)```\n/, ([, code]) => codeBlock(code)],
  [/^(?: {4}.*\n)+/, ([code]) => codeBlock(code.replace(/^ {4}/gm, ""))],
  [/^#+ (.*)\n/, ([, title]) => h("h3", {}, ...renderSpans(title))],
  [/^(?:\|.*\n){2,}/, ([text]) => renderTable(text)],
  [/^(?:- .*\n(?: .*\n)*)+/, ([text]) => h("ul", {}, ...renderItems(text))],
  [/^(?:\d+\. .*\n(?: .*\n)*)+/, ([text]) => h("ol", {}, ...renderItems(text))],
  [/^[^\n]*\n(?:(?!#+ |- |1\. |\||```).+\n)*/, ([text]) => h("p", {}, ...renderSpans(text.trim()))],
];

/** @param {string} text */
export function renderMarkdown(text) {
  const prose = h("div", { class: "prose" });
  let rest = `${text}\n`;
  while ((rest = rest.replace(/^\n+/, ""))) {
    for (const [pattern, render] of BLOCKS) {
      const match = pattern.exec(rest);
      if (match) {
        prose.append(render(match));
        rest = rest.slice(match[0].length);
        break;
      }
    }
  }
  return prose;
}
