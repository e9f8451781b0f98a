// A player's line beside the board: colour, name, and a clock that runs by the server's time.
import { serverNow } from "../client/api.js";
import { h } from "../shared/dom.js";
import { every } from "../shared/timing.js";
import { COLOURS } from "./game.js";

const TICK_MILLISECONDS = 200;
const LOW_MILLISECONDS = 20_000;

/** @param {number} milliseconds */
function asClock(milliseconds) {
  const seconds = Math.ceil(Math.max(0, milliseconds) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** @param {AbortSignal} signal stops the clock */
export function seat(signal) {
  const name = h("span", { class: "name" });
  const clock = h("span", { class: "clock", role: "timer", hidden: true });
  const element = h("div", { class: "seat" }, name, clock);
  let timeLeft = () => 0;
  const tick = () => {
    const text = asClock(timeLeft());
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("low", timeLeft() < LOW_MILLISECONDS);
  };
  every(TICK_MILLISECONDS, tick, signal);

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./game.js").Side} side
   * @param {boolean} isLive false in a replay, whose clocks stand still
   */
  const show = (game, side, isLive) => {
    const player = game.players[side];
    const isToMove = game.status === "playing" && game.turn === side;
    element.dataset.side = side;
    element.classList.toggle("to-move", isToMove);
    name.textContent = `${COLOURS[side]}: ${player.name ?? "a free seat"}${side === game.side ? " (you)" : ""}`;
    clock.hidden = player.clock_ms === null;
    const spent = () => (isToMove && isLive ? Math.max(0, serverNow() - Date.parse(game.updated_at)) : 0);
    timeLeft = () => (player.clock_ms ?? 0) - spent();
    tick();
  };
  return { element, show };
}
