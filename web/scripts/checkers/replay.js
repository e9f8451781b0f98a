// Steps through the versions of a game, which the server keeps.
import { button, h } from "../shared/dom.js";
import { coalesced } from "../shared/timing.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @param {import("../client/session.js").Session<Game>} session
 * @param {(past: Game | null) => void} show gets null on the return to the present
 */
export function replayControls(session, show) {
  const position = h("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Replay" });
  const count = h("span", { class: "muted" });
  const isAtEnd = () => position.value === position.max;
  const label = () => (count.textContent = `Step ${position.value} of ${position.max}`);
  const load = coalesced(async () => {
    const version = position.value;
    const past = isAtEnd() ? null : await session.read("", { version });
    if (version === position.value) show(past);
  });
  /** @param {number} steps */
  const step = (steps) => {
    position.stepUp(steps);
    label();
    return load();
  };
  position.addEventListener("input", () => step(0));
  const back = button("‹", () => step(-1), { "aria-label": "Step back", "data-repeats": true });
  const forward = button("›", () => step(1), { "aria-label": "Step forward", "data-repeats": true });

  /**
   * Moves to the game's latest version.
   * @param {Game | null} game
   */
  const follow = (game) => {
    position.max = String(game?.version ?? 0);
    position.value = position.max;
    for (const control of [back, position, forward]) control.disabled = !game?.version;
    label();
  };
  return { element: h("div", { class: "row replay" }, back, position, forward, count), follow, step };
}
