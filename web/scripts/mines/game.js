// A game as the server sends it, and what the parts of the view ask about one.

/** @typedef {{ row: number, col: number }} Cell */
/**
 * @typedef {object} Stats
 * @property {number} three_bv
 * @property {number} openings
 * @property {number} islands
 * @property {number | null} three_bv_per_second
 * @property {number} efficiency
 */
/**
 * @typedef {object} Members
 * @property {"ready" | "playing" | "paused" | "won" | "lost"} status
 * @property {string[]} board
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {boolean} no_guess
 * @property {number[] | null} start
 * @property {object | null} contest
 * @property {number} mines_left
 * @property {number} clicks
 * @property {number} elapsed_ms
 * @property {string} updated_at
 * @property {boolean} assists
 * @property {boolean} assisted
 * @property {Stats | null} stats
 */
/** @typedef {import("../client/session.js").Common & Members} Game */
/** @typedef {import("../client/session.js").Session<Game>} GameSession */

/** @param {Game | null} game */
export const isLive = (game) => game?.status === "ready" || game?.status === "playing";

/** @param {Game | null} game */
export const isOver = (game) => game?.status === "won" || game?.status === "lost";

/** @param {string} letter of a board */
export const isOpen = (letter) => /[B1-8]/.test(letter);

/**
 * @param {Cell} one
 * @param {Cell | null | undefined} other
 */
export const isSameCell = (one, other) => one.row === other?.row && one.col === other.col;

/**
 * The cell that must be opened first, while there is one.
 * @param {Game | null} game
 */
export function startOf(game) {
  return game?.status === "ready" && game.start ? { row: game.start[0], col: game.start[1] } : null;
}
