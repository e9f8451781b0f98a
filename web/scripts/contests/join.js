// The card that enters a contest, by its code and a name.
import { joinByCode, NAME_ITEM, plainCode } from "../client/joining.js";
import { saveContest } from "../client/saved-contests.js";
import { field, h } from "../shared/dom.js";
import { formCard } from "./form.js";

/** @type {Record<string, string>} */
const REFUSALS = {
  not_found: "No contest has that code. Check it, or ask for a new one.",
  closed: "Too late: this contest has closed, or its race has started.",
  full: "This contest is full.",
};

/**
 * @param {(watchId: string) => unknown} joined
 * @param {string} [knownCode]
 */
export function joinCard(joined, knownCode = "") {
  const code = h("input", { name: "code", required: true, value: knownCode, autocomplete: "off", spellcheck: "false" });
  const name = h("input", { name: "name", required: true, maxlength: 40, autocomplete: "nickname" });
  name.value = localStorage.getItem(NAME_ITEM) ?? "";

  const join = async () => {
    const body = { code: code.value, name: name.value.trim() };
    const game = await joinByCode("contests", body, REFUSALS);
    localStorage.setItem(NAME_ITEM, body.name);
    const { watch_id, round, entrant } = game.contest;
    saveContest({ watch_id, code: plainCode(body.code), game: game.id, round, entrant });
    return joined(watch_id);
  };
  const fields = h("div", { class: "row" }, field("Code", code), field("Your name", name));
  return formCard("Join a contest", "Join", join, [fields]);
}
