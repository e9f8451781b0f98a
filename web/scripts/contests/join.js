// The card that enters a contest, by its code and a name.
import { ApiError, request } from "../shared/api.js";
import { field, h } from "../shared/dom.js";
import { formCard } from "./form.js";
import { saveContest } from "./saved.js";

const NAME_ITEM = "puzzled.name";
const PLAYER_ITEM = "puzzled.player";

/** @type {Record<string, string>} */
const REFUSALS = {
  not_found: "No contest has that code. Check it, or ask for a new one.",
  closed: "Too late: this contest has closed, or its race has started.",
  full: "This contest is full.",
};

/** Joining again with the same secret gives the same game, so a lost reply loses nothing. */
function playerSecret() {
  const secret = localStorage.getItem(PLAYER_ITEM) ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
  localStorage.setItem(PLAYER_ITEM, secret);
  return secret;
}

/**
 * @param {(watchId: string) => unknown} joined
 * @param {string} [knownCode]
 */
export function joinCard(joined, knownCode = "") {
  const code = h("input", { name: "code", required: true, value: knownCode, autocomplete: "off", spellcheck: "false" });
  const name = h("input", { name: "name", required: true, maxlength: 40, autocomplete: "nickname" });
  name.value = localStorage.getItem(NAME_ITEM) ?? "";

  const join = async () => {
    const body = { code: code.value, name: name.value.trim(), player: playerSecret() };
    const game = await request("POST", "contests/join", { body }).catch((error) => {
      if (error instanceof ApiError && error.code in REFUSALS) {
        Object.assign(error, { message: REFUSALS[error.code], field: "code" });
      }
      throw error;
    });
    localStorage.setItem(NAME_ITEM, body.name);
    const { watch_id, round, entrant } = game.contest;
    saveContest({ watch_id, code: body.code.replace(/[\s-]/g, "").toUpperCase(), game: game.id, round, entrant });
    return joined(watch_id);
  };
  const fields = h("div", { class: "row" }, field("Code", code), field("Your name", name));
  return formCard("Join a contest", "Join", join, [fields]);
}
