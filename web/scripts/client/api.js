// Requests to the server. One that is safe to repeat is sent again after a dropped connection.
import { h } from "../shared/dom.js";
import { askForKey, showCurl, withProgress } from "../shared/frame.js";
import { curlCommand } from "./curl.js";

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
   * @param {string | null} [field] the field or parameter at fault
   * @param {string} [route] the method and path of the request
   */
  constructor(detail, code, field = null, route = "") {
    super(detail);
    this.code = code;
    this.field = field;
    this.route = route;
  }
}

/** Gets an event, named like an ApiError's `route`, for each request that works. */
export const successes = new EventTarget();

/** The server's time at the last reply, less the device's. */
let clockOffset = 0;

/** Milliseconds since 1970 by the server's clock, since the device's may be wrong. */
export function serverNow() {
  return Date.now() + clockOffset;
}

/** @typedef {Record<string, string | number | boolean | number[] | undefined>} Query */

/**
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {object} [body] sent as JSON, unless it is a File
 * @property {boolean} [idempotent] sends an Idempotency-Key, so that the action can be repeated
 * @property {boolean} [quiet] for a background request, which is not shown as a curl command
 * @property {boolean} [noRetry] for a caller that tries again by itself
 * @property {boolean} [asBlob] gives the reply's bytes as they are
 * @property {() => void} [onWait] if given, a lost connection is waited out, and this is told at each try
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

export function hasKey() {
  return Boolean(sessionStorage.getItem(KEY_ITEM));
}

/** @returns {Record<string, string>} the header for the user's key, if there is one */
export function authorization() {
  const key = sessionStorage.getItem(KEY_ITEM);
  // fetch throws on a character that no header may hold. With "?" in its place, the server refuses the key.
  return key ? { Authorization: `Bearer ${key.replace(/[^!-~]/g, "?")}` } : {};
}

function whyRefused() {
  return hasKey() ? "The server does not know that key." : "This server wants a key for that.";
}

/** Asks for a key after a 401, and tells whether the user gave one. */
export async function renewKey() {
  const given = await askForKey(whyRefused());
  if (given) sessionStorage.setItem(KEY_ITEM, given);
  return Boolean(given);
}

/**
 * Reads the body too, since a connection can drop in the middle of it.
 * @param {string} url
 * @param {RequestInit} init
 * @param {Options} options
 */
async function fetchWhole(url, init, { asBlob }) {
  const response = await fetch(url, init);
  const time = Number(response.headers.get("Puzzled-Time"));
  if (time) clockOffset = time - Date.now();
  const isJson = /json/.test(response.headers.get("Content-Type") ?? "");
  const content = await (asBlob && response.ok ? response.blob() : isJson ? response.json() : response.text());
  return { ok: response.ok, status: response.status, content };
}

/** @param {number} milliseconds cut short when the device comes back online */
function pause(milliseconds) {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal: AbortSignal.timeout(milliseconds) });
    setTimeout(resolve, milliseconds);
  });
}

/**
 * @param {string} url
 * @param {RequestInit} init
 * @param {Options} options
 * @returns the last response, or null if there was none
 */
async function fetchWithRetries(url, init, options) {
  const mayRepeat = !options.noRetry && (options.idempotent || init.method !== "POST");
  const waits = mayRepeat ? [...RETRY_MILLISECONDS] : [];
  for (;;) {
    const response = await fetchWhole(url, init, options).catch(() => null);
    const wait = waits.shift() ?? (options.onWait && !response ? RETRY_MILLISECONDS.at(-1) : undefined);
    if (!wait || (response && !RETRY_STATUSES.includes(response.status))) return response;
    // The server's own 503 can last, so after a moment the user is shown its reason.
    if (response?.status === 503 && wait >= 1000) return response;
    options.onWait?.();
    await pause(wait);
  }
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
  const headers = new Headers(authorization());
  if (idempotent) headers.set("Idempotency-Key", freshKey());
  const key = sessionStorage.getItem(KEY_ITEM);
  const init = { method, headers, body: body instanceof File ? body : body && JSON.stringify(body) };
  if (!quiet) showCurl(curlCommand({ method, url, body: init.body, keyed: hasKey() }));

  const response = await withProgress(fetchWithRetries(url, init, options));
  const route = `${method} ${path}`;
  if (!response) {
    throw new ApiError("The server cannot be reached. Check the connection, and try again.", "offline", null, route);
  }
  const { content } = response;
  if (response.ok) {
    successes.dispatchEvent(new Event(route));
    return content;
  }
  const isRefused = response.status === 401;
  // Another request may have got a key meanwhile.
  if (isRefused && (key !== sessionStorage.getItem(KEY_ITEM) || (await renewKey()))) {
    return request(method, path, options);
  }
  const detail = isRefused ? whyRefused() : content.detail;
  throw new ApiError(detail ?? `The server answered ${response.status}.`, content.code, content.field, route);
}

/** How long a browser gets to begin a download. */
const SAVE_MILLISECONDS = 60_000;

/**
 * @param {Blob} blob
 * @param {string} filename
 */
export function saveBlob(blob, filename) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MILLISECONDS);
}

/**
 * Saves the reply to a GET. Unlike a link, it sends the key, and does not save a refusal.
 * @param {string} path
 * @param {Query | undefined} query
 * @param {string} filename
 */
export async function download(path, query, filename) {
  saveBlob(await request("GET", path, { query, asBlob: true }), filename);
}
