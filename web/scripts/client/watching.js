// Tells a watcher how live the game is.
import { h } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";
import { every } from "../shared/timing.js";
import { serverNow } from "./api.js";

const REFRESH_MILLISECONDS = 500;
/** After this long with no move, the player may well have left, so the game is not called live. */
const LIVE_SECONDS = 60;

/** @typedef {{ state: { updated_at?: string } | null, isReconnecting: boolean }} Watched */

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 60) return counted(seconds, "second");
  return seconds < 3600 ? counted(Math.floor(seconds / 60), "minute") : counted(Math.floor(seconds / 3600), "hour");
}

/** @param {Watched} session */
function describe({ state, isReconnecting }) {
  if (!state) return "No game to watch.";
  const seconds = Math.max(0, Math.floor((serverNow() - Date.parse(state.updated_at ?? "")) / 1000));
  const link = isReconnecting ? "Reconnecting…" : seconds < LIVE_SECONDS ? "Watching live." : "Watching.";
  return Number.isNaN(seconds) ? link : `${link} Last move ${duration(seconds)} ago.`;
}

/**
 * @param {Watched} session
 * @param {string} href where the watcher can play
 * @param {AbortSignal} signal
 */
export function watchStatus(session, href, signal) {
  const status = h("span", {}, "Connecting…");
  every(REFRESH_MILLISECONDS, () => (status.textContent = describe(session)), signal);
  return h("span", {}, status, " ", h("a", { href }, "Play your own"));
}
