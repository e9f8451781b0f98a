// The line above the board: the mines left, how the game stands, and the clock.
import { h } from "../shared/dom.js";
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

/** @param {Game} game */
const ageOf = (game) => Date.now() - Date.parse(game.updated_at);

/** @param {AbortSignal} signal */
export function meters(signal) {
  const left = h("b", { class: "left" });
  const clock = h("b", { role: "timer" });
  const status = h("strong", { role: "status" });
  const element = h("div", { class: "meters" }, h("span", {}, left, "mines"), status, h("span", {}, clock, "time"));
  /** @type {Game | null} */
  let shown = null;
  /**
   * How far our clock is ahead of the server's. A change may reach us late, as in a hidden tab, so
   * the smallest difference seen is the best estimate.
   * @type {number | null}
   */
  let lead = null;

  const tick = () => {
    const since = shown?.status === "playing" ? Math.max(0, ageOf(shown) - (lead ?? 0)) : 0;
    const seconds = Math.floor(((shown?.elapsed_ms ?? 0) + since) / 1000);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  };
  const timer = setInterval(tick, TICK_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));

  /** @param {Game | null} game */
  const show = (game) => {
    if (game && game.watch_id === shown?.watch_id && game.version > shown.version) {
      lead = Math.min(lead ?? Infinity, ageOf(game));
    }
    shown = game;
    left.textContent = String(game?.mines_left ?? "–");
    const news = startOf(game) ? "Open the marked cell" : game ? NEWS[game.status] : "No game";
    if (status.textContent !== news) status.textContent = news; // or a screen reader says it at every move
    tick();
  };
  return { element, show };
}
