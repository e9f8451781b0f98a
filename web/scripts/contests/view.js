// Contests: #contests makes or joins one, #contests/WATCH_ID is its page, and #contests/WATCH_ID/CODE an invitation.
import { showHome } from "./home.js";
import { ContestPage } from "./page.js";

/**
 * @typedef {object} Standing
 * @property {number | null} rank
 * @property {number} entrant
 * @property {string} name
 * @property {"playing" | "won" | "lost"} status
 * @property {number} progress
 * @property {number} elapsed_ms
 * @property {number} moves
 * @property {string | null} replay
 */
/**
 * @typedef {object} Members
 * @property {"mines" | "mazes"} game
 * @property {Record<string, number>} settings
 * @property {"anytime" | "race" | "daily"} mode
 * @property {string | null} title
 * @property {"time" | "moves"} rank_by
 * @property {"waiting" | "open" | "closed"} status
 * @property {string | null} opens_at
 * @property {string | null} closes_at
 * @property {string} expires_at
 * @property {string | null} round
 * @property {number} entrants
 * @property {number} finished
 * @property {Standing[]} leaders
 */
/** @typedef {import("../client/session.js").Common & Members} Contest */

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return context.watchId ? new ContestPage(context).start() : showHome(context.root);
}
