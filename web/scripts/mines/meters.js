// The line above the board: the mines left, how the game stands, and the clock.
import { serverNow } from "../client/api.js";
import { h } from "../shared/dom.js";
import { every } from "../shared/timing.js";
import { startOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const TICK_MILLISECONDS = 200;
const NEWS = {
  ready: "Open any cell",
  playing: "Playing",
  paused: "Paused",
  won: "You won!",
  lost: "Boom. You lost.",
};

/** @param {AbortSignal} signal */
export function meters(signal) {
  const left = h("b", { class: "left" });
  const clock = h("b", { role: "timer" });
  const status = h("strong", { role: "status" });
  const element = h("div", { class: "meters" }, h("span", {}, left, "mines"), status, h("span", {}, clock, "time"));
  /** @type {Game | null} */
  let shown = null;
  let isRunning = false;

  const tick = () => {
    const since = shown && isRunning ? Math.max(0, serverNow() - Date.parse(shown.updated_at)) : 0;
    const seconds = Math.floor(((shown?.elapsed_ms ?? 0) + since) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  every(TICK_MILLISECONDS, tick, signal);

  /**
   * @param {Game | null} game
   * @param {boolean} [isPast] an earlier version, whose clock stands still
   */
  const show = (game, isPast = false) => {
    shown = game;
    isRunning = game?.status === "playing" && !isPast;
    left.textContent = String(game?.mines_left ?? "–");
    let news = game ? NEWS[game.status] : "No game";
    if (startOf(game)) news = "Open the marked cell";
    if (isPast) news = "Review";
    if (status.textContent !== news) status.textContent = news; // or a screen reader says it at every move
    tick();
  };
  return { element, show };
}
