// Turns the server's hint into marks on the board, with a key to them and a reason that points at them.
import { h } from "../shared/dom.js";
import { ROLES } from "./cell.js";
import { isSameCell } from "./game.js";

/** @typedef {import("./game.js").Cell} Cell */
/** @typedef {import("./cell.js").Note} Note */
/** @typedef {Cell & { mine_probability: number, reason: string, because: Cell[], mines: Cell[] }} Hint */

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"; // I and O would be read as digits

/** @param {number} index */
const tagOf = (index) => `${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length) || ""}`;

/**
 * The board has no axes, so each "(row, col)" of the reason becomes a letter, which its cell shows too.
 * @param {Hint} hint
 */
export function explain({ row, col, mine_probability, reason, because, mines }) {
  /** @type {Note[]} */
  const notes = [{ row, col, role: mine_probability > 0 ? "guess" : "safe" }];
  for (const cell of mines) notes.push({ ...cell, role: "danger" });
  for (const cell of because) notes.push({ ...cell, role: "proof" });

  let tags = 0;
  /** @param {string} place like "3, 4" */
  const tagged = (place) => {
    const [down, across] = place.split(",").map(Number);
    const cell = { row: down, col: across };
    /** @type {Note} */
    const note = notes.find((each) => isSameCell(each, cell)) ?? cell;
    if (note === cell) notes.push(note);
    note.tag ??= tagOf(tags++);
    return h("b", { class: "tag" }, note.tag);
  };
  const sentence = reason.split(/\((\d+, \d+)\)/).map((piece, index) => (index % 2 ? tagged(piece) : piece));

  const key = Object.entries(ROLES)
    .filter(([role]) => notes.some((note) => note.role === role))
    .map(([role, meaning]) => h("span", {}, h("i", { class: `swatch ${role}` }), meaning));
  return { notes, words: [h("p", { class: "row key" }, ...key), h("p", {}, ...sentence)] };
}
