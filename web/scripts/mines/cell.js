// Draws one cell, with whatever a hint, the odds or a review say about it.
import { clamp } from "../shared/numbers.js";
import { isOpen, isSameCell } from "./game.js";

/** @typedef {import("./game.js").Cell} Cell */
/**
 * @typedef {Cell & { role?: keyof typeof ROLES, tag?: string }} Note `tag` is the letter by which a sentence names it
 */
/**
 * @typedef {object} Picture
 * @property {string[]} board
 * @property {Cell | null} start
 * @property {Cell[]} waiting played, and not yet answered
 * @property {Note[]} notes
 * @property {number[][] | null} odds
 */

/** The class of each thing that a note can say, and its spoken name. */
export const ROLES = {
  safe: "safe to open",
  guess: "the best guess",
  danger: "must be a mine",
  proof: "proves it",
  played: "played next",
};

/**
 * The class, the symbol and the spoken name of each cell that is not a number.
 * @type {Record<string, string[]>}
 */
const LOOKS = {
  E: ["covered", "", "hidden"],
  B: ["open", "", "blank"],
  F: ["covered flag", "", "flag"],
  "?": ["covered", "?", "question mark"],
  X: ["mine hit", "", "the mine that was hit"],
  M: ["mine", "", "mine"],
  W: ["wrong", "✕", "wrong flag"],
};

/** @param {string} letter of a board */
export const nameOf = (letter) => LOOKS[letter]?.[2] ?? letter;

/**
 * Never rounds an uncertain cell to 0% or 100%.
 * @param {number} probability
 */
export function percent(probability) {
  const isCertain = probability === 0 || probability === 1;
  const rounded = Math.round(probability * 100);
  return `${isCertain ? rounded : clamp(rounded, 1, 99)}%`;
}

/**
 * @param {HTMLElement} element
 * @param {Cell} cell
 * @param {Picture} picture
 */
export function paint(element, cell, { board, start, waiting, notes, odds }) {
  const { row, col } = cell;
  const letter = board[row][col];
  const [look, symbol] = LOOKS[letter] ?? [`open near-${letter}`, letter];
  const { role, tag = "" } = notes.find((note) => isSameCell(cell, note)) ?? {};
  const isStart = isSameCell(cell, start);
  const isWaiting = !isOpen(letter) && waiting.some((move) => isSameCell(cell, move));
  const chance = letter === "E" ? odds?.[row][col] : undefined;
  const risk = chance === undefined ? "" : percent(chance);
  const classes = [look, risk && "odds", chance === 0 && "clear", role, isStart && "start", isWaiting && "waiting"];
  const spoken = [nameOf(letter), risk && `${risk} risk`, tag, role && ROLES[role], isStart && "start here"];
  const label = `Row ${row}, column ${col}: ${spoken.filter(Boolean).join(", ")}`;
  const className = classes.filter(Boolean).join(" ");
  if (element.ariaLabel === label && element.className === className) return;
  element.className = className;
  element.ariaLabel = label;
  element.textContent = risk.replace("%", "") || symbol; // the style adds a small sign, so that the digits can be large
  element.style.setProperty("--risk", risk);
  Object.assign(element.dataset, { row, col, cell: letter, tag });
}
