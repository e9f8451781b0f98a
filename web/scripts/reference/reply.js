// Sends one request, with no retry, and shows the reply as it comes: its status, headers and body.
import { authorization, renewKey, saveBlob } from "../client/api.js";
import { button, h } from "../shared/dom.js";
import { codeBlock } from "../shared/markdown.js";

/** More text than this makes a page sluggish. The rest of a reply can be saved. */
const MOST_CHARACTERS = 50_000;

/**
 * @param {import("../client/curl.js").Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Response>}
 */
async function fetchWithKey(call, signal) {
  const { method, url, headers, body } = call;
  const init = { method, headers: { ...headers, ...authorization() }, body: body || undefined, signal };
  // From the cache, a reply would not be what curl gets.
  const response = await fetch(url, { ...init, cache: "no-store" });
  return response.status === 401 && (await renewKey()) ? fetchWithKey(call, signal) : response;
}

/**
 * @param {Response} response
 * @param {HTMLElement} output gets the newest events, until the stream ends
 */
async function followStream(response, output) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let chunk; (chunk = await reader?.read()) && !chunk.done; ) {
    output.textContent = `${output.textContent}${chunk.value}`.slice(-MOST_CHARACTERS);
    output.scrollTop = output.scrollHeight;
  }
}

/**
 * @param {Blob} blob
 * @param {HTMLElement} output
 * @returns {Promise<any>} its JSON, if it is that
 */
async function showBody(blob, output) {
  const raw = await blob.text();
  const json = /json/.test(blob.type) && raw ? JSON.parse(raw) : undefined;
  const text = json ? JSON.stringify(json, null, 2) : raw;
  const isBinary = blob.type === "application/octet-stream";
  output.textContent = isBinary ? `A file of ${blob.size} bytes.` : text.slice(0, MOST_CHARACTERS);
  if (!isBinary && text.length > MOST_CHARACTERS) output.append("\n… Save the reply to read the rest.");
  output.hidden = blob.size === 0;
  return json;
}

/** @param {AbortSignal} leaving */
export function replyPanel(leaving) {
  const status = h("strong", { role: "status" });
  const details = h("div");
  let sending = new AbortController();
  const stop = button("Stop", () => sending.abort(), { hidden: true });
  leaving.addEventListener("abort", () => sending.abort());

  /**
   * @param {Response} response
   * @param {boolean} isStream
   */
  async function show(response, isStream) {
    const output = codeBlock("");
    const headers = [...response.headers].map(([name, value]) => `${name}: ${value}`).join("\n");
    status.textContent = `${response.status} ${response.statusText}`;
    details.replaceChildren(output, h("details", {}, h("summary", {}, "Headers"), codeBlock(headers)));
    if (isStream) return followStream(response, output);
    const blob = await response.blob();
    if (blob.size > 0) details.append(button("Save the reply", () => saveBlob(blob, "reply")));
    return showBody(blob, output);
  }

  /**
   * @param {import("../client/curl.js").Call} call
   * @returns {Promise<{ response: Response, json: any } | undefined>} nothing if it was stopped or cut off
   */
  async function send(call) {
    sending.abort();
    const own = (sending = new AbortController());
    status.textContent = "Waiting for the reply…";
    details.replaceChildren();
    stop.hidden = false;
    try {
      const response = await fetchWithKey(call, own.signal);
      return { response, json: await show(response, response.ok && Boolean(call.streams)) };
    } catch {
      if (own === sending) status.textContent = own.signal.aborted ? "Stopped." : "The connection to the server failed.";
      return undefined;
    } finally {
      if (own === sending) stop.hidden = true;
    }
  }

  return { send, stop, element: h("div", { class: "reply" }, status, details) };
}
