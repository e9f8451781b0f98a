// A game of checkers as the server sends it, and the words that describe it to a player.

/** @typedef {"top" | "bottom"} Side */
/** @typedef {{ row: number, col: number }} Square */
/** @typedef {{ move: string, path: Square[], captures: Square[] }} Move */
/**
 * @typedef {object} Members
 * @property {string | null} code
 * @property {string} updated_at
 * @property {string} expires_at
 * @property {number} size
 * @property {string[]} board
 * @property {Side} turn
 * @property {"waiting" | "playing" | "over"} status
 * @property {Side | null} winner
 * @property {keyof typeof REASONS | null} reason
 * @property {"computer" | "human" | "self"} opponent
 * @property {Side | null} side
 * @property {Record<Side, { name: string | null, clock_ms: number | null }>} players
 * @property {Side | null} draw_offer
 * @property {number} plies
 * @property {Move | null} last_move
 * @property {Move[]} legal_moves
 * @property {number} [games] after an import, how many the file has
 */
/** @typedef {import("../client/session.js").Common & Members} Game */

export const COLOURS = { top: "Yellow", bottom: "Green" };

const REASONS = {
  no_moves: "as the other side has no move",
  resignation: "by resignation",
  agreement: "by agreement",
  repetition: "as the same position came three times",
  no_progress: "as neither side made progress",
  time: "on time",
};

/** @param {Side} side */
export const otherSide = (side) => (side === "top" ? "bottom" : "top");

/**
 * The number by which moves name a dark square.
 * @param {Square} square
 * @param {number} size
 */
export const numberOf = ({ row, col }, size) => Math.floor((row * size + col) / 2) + 1;

/** @param {Game} game */
export const isViewersTurn = (game) =>
  game.id !== null && game.status === "playing" && (game.side ?? game.turn) === game.turn;

/** @param {Game} game */
export const mustCapture = (game) => game.legal_moves.some((move) => move.captures.length > 0);

/** @param {Game} game */
export function describeLastMove({ last_move, turn }) {
  return last_move ? `${COLOURS[otherSide(turn)]} played ${last_move.move}.` : "";
}

/**
 * The result, or else whose move it is.
 * @param {Game} game
 */
export function describeStatus(game) {
  const { winner, reason, side, turn, draw_offer } = game;
  if (game.status === "waiting") return "Waiting for a second player.";
  if (reason && !winner) return `A draw, ${REASONS[reason]}.`;
  if (reason && winner) return `${winner === side ? "You win" : `${COLOURS[winner]} wins`}, ${REASONS[reason]}.`;
  const sentences = [turn === side ? "Your move." : `${COLOURS[turn]} to move.`];
  if (isViewersTurn(game) && mustCapture(game)) sentences.push("You must capture.");
  if (draw_offer) sentences.push(draw_offer === side ? "You offered a draw." : `${COLOURS[draw_offer]} offers a draw.`);
  return sentences.join(" ");
}
