// A card that is a form, and is sent once however often it is submitted meanwhile.
import { form, h } from "../shared/dom.js";

/**
 * @param {string} title
 * @param {string} label of its button
 * @param {() => Promise<unknown>} send
 * @param {import("../shared/dom.js").Child[]} fields
 */
export function formCard(title, label, send, fields) {
  let isSending = false;
  const sendOnce = async () => {
    if (isSending) return;
    isSending = true;
    await send().finally(() => (isSending = false));
  };
  const attributes = { class: "card stack", "aria-label": title };
  return form(attributes, sendOnce, h("h2", {}, title), ...fields, h("button", { class: "primary" }, label));
}
