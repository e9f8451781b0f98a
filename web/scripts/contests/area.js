// Puts the board of the minesweeper or maze view on a contest's page.
import { Session } from "../client/session.js";
import { createPlayArea as mazeArea } from "../mazes/play.js";
import { createPlayArea as minesArea } from "../mines/play.js";
import { h } from "../shared/dom.js";

/**
 * @param {import("../client/session.js").Context} context its `watchId` is empty to play, and a game's to look on
 * @param {import("./contest.js").Contest} contest
 * @param {(game: any) => void} changed gets each newer state of the game, or null
 */
export function gameArea(context, { game: kind }, changed) {
  /** @param {any} game */
  const show = (game) => {
    area.show(game);
    changed(game);
  };
  /** @type {Session<any>} */
  const session = new Session(context, show, { kind, item: "puzzled.entrant-game" });
  const area = (kind === "mines" ? minesArea : mazeArea)(session, context.signal);
  const element = h("div", { class: kind === "mines" ? undefined : "card" }, area.element);
  /** Draws a state with its clock stopped. */
  const showPast = "showPast" in area ? area.showPast : area.show;
  const focus = () => /** @type {HTMLElement | null} */ (element.querySelector('[tabindex="0"]'))?.focus();
  return { session, element, showPast, focus };
}
