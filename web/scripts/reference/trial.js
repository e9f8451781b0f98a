// Tries a route: sends what its form spells, or copies that as a curl command.
import { request } from "../client/api.js";
import { curlCommand } from "../client/curl.js";
import { button, h } from "../shared/dom.js";
import { copy, showCurl } from "../shared/frame.js";
import { codeBlock } from "../shared/markdown.js";
import { requestForm } from "./form.js";
import { examplesOf } from "./openapi.js";
import { replyPanel } from "./reply.js";

/** @typedef {import("./openapi.js").Part} Part */

/**
 * @typedef {object} Surroundings what the forms of all routes share
 * @property {Part[]} operations
 * @property {import("./carried.js").Carried} carried
 * @property {AbortSignal} signal
 */

/**
 * @param {Part} operation
 * @param {string} link the address of its place on the page
 * @param {Surroundings} surroundings
 */
export function trialOf(operation, link, { operations, carried, signal }) {
  const [, kind] = operation.path.split("/");
  const { read, id, body, controls } = requestForm(operation);
  const reply = replyPanel(signal);
  const command = codeBlock("");
  const showCommand = () => (command.textContent = curlCommand(read()));

  /** A route below a session needs one, so an empty id is filled from the first example of a creation. */
  async function isReady() {
    if (!form.reportValidity()) return false;
    if (id && id.value.trim() === "") {
      const creation = operations.find(({ method, path }) => method === "POST" && path === `/${kind}`);
      const [example] = examplesOf(creation?.requestBody).values();
      const session = await request("POST", kind, { body: JSON.parse(example) });
      carried.set(kind, "id", session.id);
      if (session.code) carried.set(kind, "code", session.code);
    }
    return true;
  }

  async function send() {
    if (!(await isReady())) return;
    showCurl(showCommand());
    const { response, json } = (await reply.send(read())) ?? {};
    showCommand(); // a key may have been given
    if (!response?.ok) return;
    // Location is there in every format, and names the kind: joining a contest gives a game.
    const [newKind, newId] = response.headers.get("Location")?.split("/").slice(-2) ?? [];
    if (newId) carried.set(newKind, "id", newId);
    if (newId && json?.code) carried.set(newKind, "code", json.code);
    if (operation.method === "DELETE") carried.set(kind, "id", "");
  }

  const sendButton = button("Send", send, { class: "primary" });
  const copyButton = button("Copy as curl", async () => (await isReady()) && copy(showCommand(), "the command"));
  const share = button("Copy link", () => copy(link, "a link to this route"));
  const buttons = h("div", { class: "row" }, sendButton, copyButton, share, reply.stop);
  const form = h("form", { class: "stack trial", oninput: showCommand }, ...controls, command, buttons, reply.element);
  command.classList.add("command");
  reply.stop.addEventListener("click", () => sendButton.focus()); // Stop is about to be hidden
  // Enter in a field sends, through the form's one submit button.
  sendButton.type = "submit";
  sendButton.addEventListener("click", (event) => event.preventDefault());

  if (id) {
    carried.follow(kind, "id", (value) => {
      id.value = value;
      showCommand();
    });
  } else if (body && operation.path.endsWith("/join")) {
    carried.follow(kind, "code", (code) => {
      if (code) body.value = body.value.replace(/(?<name>"code":\s*)"[^"]*"/, `$<name>"${code}"`);
      showCommand();
    });
  }
  showCommand();
  return form;
}
