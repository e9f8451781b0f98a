// Joins a game or a contest by its code, as the player whom this browser remembers.
import { ApiError, request } from "./api.js";

export const NAME_ITEM = "puzzled.name";
const PLAYER_ITEM = "puzzled.player";

/** Joining again with the same secret gives the same game, so a lost reply loses nothing. */
function playerSecret() {
  const secret = localStorage.getItem(PLAYER_ITEM) ?? crypto.getRandomValues(new Uint32Array(8)).join("-");
  localStorage.setItem(PLAYER_ITEM, secret);
  return secret;
}

/** @param {string} code as it was typed */
export const plainCode = (code) => code.replace(/[\s-]/g, "").toUpperCase();

/** @param {string} code as the server gives it; people read it out in two halves */
export const hyphenatedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/**
 * @param {string} kind
 * @param {{ code: string, name?: string }} fields
 * @param {Record<string, string>} refusals what to say beside the code, by the error's code
 */
export async function joinByCode(kind, fields, refusals) {
  try {
    return await request("POST", `${kind}/join`, { body: { ...fields, player: playerSecret() } });
  } catch (error) {
    if (error instanceof ApiError && error.code in refusals) {
      Object.assign(error, { message: refusals[error.code], field: "code" });
    }
    throw error;
  }
}
