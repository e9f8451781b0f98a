// Says how a contest stands, and counts down by the server's clock.
import { serverNow } from "../client/api.js";
import { h } from "../shared/dom.js";
import { announce } from "../shared/frame.js";
import { counted } from "../shared/numbers.js";
import { every } from "../shared/timing.js";

/** @typedef {import("./contest.js").Contest} Contest */

const TICK_MILLISECONDS = 100;
const UNITS = /** @type {const} */ ([["day", 86_400], ["hour", 3600], ["minute", 60], ["second", 1]]);

/** @param {string} time */
const secondsUntil = (time) => Math.max(1, Math.ceil((Date.parse(time) - serverNow()) / 1000));

/** @param {number} seconds */
function roughly(seconds) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS[3];
  return counted(Math.round(seconds / length), unit);
}

/** @param {Contest} contest */
function describe({ status, mode, opens_at, closes_at }) {
  if (status === "closed") return "Closed";
  if (!opens_at || !closes_at) return "Not started yet";
  if (status === "waiting") return `Starts in ${secondsUntil(opens_at)}`;
  return `${mode === "daily" ? "Next puzzle" : "Closes"} in ${roughly(secondsUntil(closes_at))}`;
}

/** @param {import("../client/session.js").Session<Contest>} session */
export function scheduleLine(session) {
  const element = h("strong", { class: "schedule", role: "timer" });
  /** @type {Contest | null} */
  let shown = null;

  const tick = () => {
    const text = session.isReconnecting ? "Reconnecting…" : shown ? describe(shown) : "";
    if (text === element.textContent) return;
    element.textContent = text;
    if (element.classList.contains("countdown")) announce(text);
  };
  every(TICK_MILLISECONDS, tick, session.context.signal);

  /** @param {Contest} contest */
  const show = (contest) => {
    if (shown && shown.status !== contest.status) announce(contest.status === "open" ? "Go!" : "The contest has closed.");
    shown = contest;
    element.classList.toggle("countdown", contest.status === "waiting" && contest.opens_at !== null);
    tick();
  };
  return { element, show };
}
