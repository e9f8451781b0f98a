// A maze as the server sends it.

/** @typedef {[number, number]} Cell */

/**
 * @typedef {object} Search
 * @property {string} algorithm
 * @property {string} status
 * @property {number} steps
 * @property {number} visited
 * @property {string[]} visited_cells
 * @property {number | null} length
 * @property {Cell[]} path
 * @property {Cell[]} frontier
 */

/**
 * @typedef {import("../client/session.js").Common & {
 *   width: number, height: number, cells: string[], start: Cell, goals: Cell[],
 *   generator: string | null, seed: string | null, fog: boolean,
 *   player: Cell, moves: number, bumps: number, status: string, search: Search | null
 * }} Maze
 */

/** @param {Maze} maze */
export function isFoggy({ fog, status }) {
  return fog && status !== "won";
}
