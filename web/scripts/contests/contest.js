// A contest as the server sends it, and what the parts of the view ask about one.
import { counted } from "../shared/numbers.js";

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

const MODES = { anytime: "contest", race: "race", daily: "daily" };

/** @param {Contest} contest */
export function titleOf({ title, game, mode }) {
  return title ?? `${game === "mines" ? "Minesweeper" : "Maze"} ${MODES[mode]}`;
}

/** @param {Contest} contest */
export function describePuzzle({ game, settings: { rows, cols, mines, width, height }, rank_by, round }) {
  const puzzle = game === "mines" ? `${rows}×${cols} with ${counted(mines, "mine")}` : `${width}×${height} in fog`;
  const rule = rank_by === "time" ? "The fastest wins." : "The fewest moves win.";
  return `${round ? `${round}. ` : ""}${puzzle}. One try each. ${rule}`;
}

/** @param {Contest} contest */
export const takesEntrants = ({ status, mode, opens_at }) => status !== "closed" && !(mode === "race" && opens_at);
