// Reads the YAML that openapi.yaml is written in: block and flow collections, and plain, quoted
// and block scalars. It knows no anchors or tags. A test holds its result to PyYAML's.

const QUOTED = String.raw`'(?:[^']|'')*'|"(?:[^"\\]|\\.)*"`;
const KEY = new RegExp(String.raw`^(${QUOTED}|[^\s'"[{].*?):(?: +|$)`);
const FLOW_TOKEN = new RegExp(String.raw`${QUOTED}|#.*|[[\]{},:]|(?=\S)(?:(?!:\s|\s#)[^[\]{},])+`, "g");
const ITEM = /^-(?: +|$)/;
const WORDS = new Map(Object.entries({ true: true, false: false, null: null, "~": null, "": null }));

/** @param {string} line */
const indentOf = (line) => line.search(/\S/);

/**
 * Joins lines with a space, where only a blank line stands for a line end.
 * @param {string} text
 */
const fold = (text) => text.replace(/ *\n( *\n)* */g, (gap) => gap.replaceAll(" ", "").slice(1) || " ");

/** @param {string} token */
function scalar(token) {
  const text = fold(token.trim());
  if (text.startsWith("'")) return text.slice(1, -1).replaceAll("''", "'");
  if (text.startsWith('"')) return JSON.parse(text);
  if (/^[&*!]/.test(text)) throw new SyntaxError(`Anchors and tags are not supported: ${text}`);
  if (WORDS.has(text)) return WORDS.get(text);
  return /^-?(0|[1-9]\d*)(\.\d+(e[-+]\d+)?)?$/.test(text) ? Number(text) : text;
}

/**
 * Takes one value from the front of `tokens`.
 * @param {string[]} tokens
 * @returns {any}
 */
function flow(tokens) {
  const first = tokens.shift();
  if (first === undefined) throw new SyntaxError("A bracket is not closed.");
  if (first !== "[" && first !== "{") return scalar(first);
  const isList = first === "[";
  const members = [];
  while (tokens[0] !== (isList ? "]" : "}")) {
    const member = flow(tokens);
    if (!isList && tokens.shift() !== ":") throw new SyntaxError(`A colon must follow ${member}.`);
    members.push(isList ? member : [member, flow(tokens)]);
    if (tokens[0] === ",") tokens.shift();
  }
  tokens.shift();
  return isList ? members : Object.fromEntries(members);
}

/**
 * Reads what follows a key or a dash.
 * @param {string} head the rest of its line
 * @param {string[]} below the lines that belong to it
 * @returns {any}
 */
function value(head, below) {
  if (head === "" || head.startsWith("#")) return block(below);
  if (/^[|>]-?$/.test(head)) {
    const indent = indentOf(below.find((line) => line.trim()) ?? "");
    const own = below.filter((line) => !line.trim() || indentOf(line) >= indent);
    const text = own.map((line) => line.slice(indent)).join("\n").trimEnd();
    return (head.startsWith(">") ? fold(text) : text) + (head.endsWith("-") ? "" : "\n");
  }
  const text = [head, ...below].join("\n");
  if (!/^[[{'"]/.test(head)) return scalar(text.replace(/\s#.*/g, ""));
  return flow((text.match(FLOW_TOKEN) ?? []).filter((token) => !token.startsWith("#")));
}

/**
 * Splits lines into entries: each is a line at the first one's indent, and those below it.
 * @param {string[]} lines
 */
function entriesOf(lines) {
  /** @type {{ head: string, indent: number, below: string[] }[]} */
  const entries = [];
  for (const line of lines) {
    const [head, indent, last] = [line.trim(), indentOf(line), entries.at(-1)];
    const isContent = head !== "" && !head.startsWith("#");
    const isListOfKey = last && ITEM.test(head) && !ITEM.test(last.head);
    if (isContent && (!last || (indent <= last.indent && !isListOfKey))) entries.push({ head, indent, below: [] });
    else last?.below.push(line);
  }
  return entries;
}

/**
 * @param {string[]} lines
 * @returns {any}
 */
function block(lines) {
  const entries = entriesOf(lines);
  if (entries.length === 0) return null;
  if (ITEM.test(entries[0].head)) {
    // With its dash turned into a space, an item is a block like any other.
    return entries.map(({ head, indent, below }) => block([" ".repeat(indent + 1) + head.slice(1), ...below]));
  }
  if (!KEY.test(entries[0].head)) {
    const [head, ...below] = entries.flatMap((entry) => [entry.head, ...entry.below]);
    return value(head, below);
  }
  const pairs = entries.map(({ head, below }) => {
    const key = KEY.exec(head);
    if (!key) throw new SyntaxError(`A key must begin this line: ${head}`);
    return [scalar(key[1]), value(head.slice(key[0].length), below)];
  });
  return Object.fromEntries(pairs);
}

/** @param {string} text */
export function readYaml(text) {
  return block(text.split(/\r?\n/));
}
