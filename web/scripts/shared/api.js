// Requests to the server. One that is safe to repeat is sent again after a dropped connection.
import { askForKey, showCurl, withProgress } from "./frame.js";

const KEY_ITEM = "puzzled.key";
/** The wait before each further try: long enough in all for a server to restart. */
const RETRY_MILLISECONDS = [200, 500, 1000, 2000, 4000, 8000, 8000];
/** Statuses worth a retry: a rate limit, or a proxy or server that is briefly down. */
const RETRY_STATUSES = [429, 502, 503, 504];

/** An error reply. If nothing catches it, main.js shows its message to the user. */
export class ApiError extends Error {
  /**
   * @param {string} detail
   * @param {string} code the server's, or "offline"
   */
  constructor(detail, code) {
    super(detail);
    this.code = code;
  }
}

/** @typedef {Record<string, string | number | boolean | number[] | undefined>} Query */

/**
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {object} [body] sent as JSON, unless it is a File
 * @property {boolean} [idempotent] sends an Idempotency-Key, so that the action can be repeated
 * @property {boolean} [quiet] for a background request, which is not shown as a curl command
 */

/**
 * @param {string} path with no leading slash, so that the page works below a proxy's prefix too
 * @param {Query} [query]
 */
export function urlOf(path, query = {}) {
  const url = new URL(path, document.baseURI);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
function asCurl(method, url, body) {
  /** @param {string} text */
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const words = ["curl", quoted(url)];
  if (body instanceof File) words.push("--data-binary", quoted(`@${body.name}`));
  else if (body) words.push("-d", quoted(JSON.stringify(body)));
  else if (method !== "GET") words.push("-X", method);
  if (sessionStorage.getItem(KEY_ITEM)) words.push('-H "Authorization: Bearer $KEY"');
  return words.join(" ");
}

/**
 * Reads the body too, since a connection can drop in the middle of it.
 * @param {string} url
 * @param {RequestInit} init
 */
async function fetchWhole(url, init) {
  const response = await fetch(url, init);
  const isJson = /json/.test(response.headers.get("Content-Type") ?? "");
  const content = await (isJson ? response.json() : response.text());
  return { ok: response.ok, status: response.status, content };
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {boolean} mayRepeat
 */
async function fetchWithRetries(url, init, mayRepeat) {
  for (const wait of mayRepeat ? RETRY_MILLISECONDS : []) {
    const response = await fetchWhole(url, init).catch(() => null);
    if (response && !RETRY_STATUSES.includes(response.status)) return response;
    // The server's own 503 can last, so after a moment the user is shown its reason.
    if (response?.status === 503 && wait >= 1000) return response;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  return fetchWhole(url, init).catch(() => {
    throw new ApiError("The server cannot be reached. Check the connection, and try again.", "offline");
  });
}

/** crypto.randomUUID exists only on HTTPS and localhost. */
function freshKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>} the reply's JSON, or else its text
 */
export async function request(method, path, options = {}) {
  const { query, body, idempotent = false, quiet = false } = options;
  const url = urlOf(path, query);
  const headers = new Headers(idempotent ? { "Idempotency-Key": freshKey() } : {});
  const key = sessionStorage.getItem(KEY_ITEM);
  // fetch throws on a character that no header may hold. With "?" in its place, the server refuses the key.
  if (key) headers.set("Authorization", `Bearer ${key.replace(/[^!-~]/g, "?")}`);
  if (!quiet) showCurl(asCurl(method, url, body));

  const init = { method, headers, body: body instanceof File ? body : body && JSON.stringify(body) };
  const response = await withProgress(fetchWithRetries(url, init, idempotent || method !== "POST"));
  const { content } = response;
  if (response.ok) return content;

  const reason = key ? "The server does not know that key." : "This server wants a key for that.";
  const given = response.status === 401 && (await askForKey(reason));
  if (given) {
    sessionStorage.setItem(KEY_ITEM, given);
    return request(method, path, options);
  }
  throw new ApiError(content.detail ?? `The server answered ${response.status}.`, content.code);
}
