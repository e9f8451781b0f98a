// Brings two people to one game: the creator's code and link, and the friend's request for the second seat.
import { ApiError, urlOf } from "../client/api.js";
import { hyphenatedCode, joinByCode, plainCode } from "../client/joining.js";
import { button, h } from "../shared/dom.js";
import { copy } from "../shared/frame.js";

const OWN_CODE_ITEM = "puzzled.checkers.code";

const REFUSALS = {
  not_found: "No game has that code. Check it, or ask your friend for a new one.",
  full: "That game has two players already.",
};

/**
 * @param {string} code
 * @param {string | undefined} name
 * @returns {Promise<string>} the seat's id
 */
export async function takeSeat(code, name) {
  // The browser keeps one seat, so the second would take the place of the creator's.
  if (plainCode(code) === localStorage.getItem(OWN_CODE_ITEM)) {
    throw new ApiError("That is your own invitation. Send it to your friend.", "invalid", "code", "POST checkers/join");
  }
  return (await joinByCode("checkers", { code, name }, REFUSALS)).id;
}

/** What the creator sends to a friend. It shows only while the second seat is free. */
export function invitationRow() {
  const code = h("code");
  const share = () => copy(urlOf(`#checkers/join/${code.textContent}`), "the invitation");
  const send = button("Copy invitation", share, { class: "primary" });
  const element = h("div", { class: "row invitation", hidden: true }, h("span", {}, "Code ", code), send);
  /** @param {import("./game.js").Game | null} game */
  const show = (game) => {
    element.hidden = !game?.code;
    if (!game?.code) return;
    code.textContent = hyphenatedCode(game.code);
    localStorage.setItem(OWN_CODE_ITEM, game.code);
  };
  return { element, show };
}
