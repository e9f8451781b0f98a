// The contests that this browser made or joined, with the secrets that let it return to them.

const PREFIX = "puzzled.contest.";

/**
 * @typedef {object} Saved
 * @property {string} watch_id
 * @property {string} [id] only the creator has it
 * @property {string} [code]
 * @property {string} [label] what the list of contests calls it
 * @property {string} [expires_at]
 * @property {string} [game] the id of this browser's game
 * @property {number} [entrant] its number in the standings
 * @property {string | null} [round] the round of a daily that the game belongs to
 */

/**
 * @param {string} watchId
 * @returns {Saved}
 */
export function savedContest(watchId) {
  return JSON.parse(localStorage.getItem(PREFIX + watchId) ?? "null") ?? { watch_id: watchId };
}

/** @param {Saved} members added to what is already saved of that contest */
export function saveContest(members) {
  localStorage.setItem(PREFIX + members.watch_id, JSON.stringify({ ...savedContest(members.watch_id), ...members }));
}

/** @param {string} watchId */
export function forgetContest(watchId) {
  localStorage.removeItem(PREFIX + watchId);
}

/** Those that last longest come first. */
export function savedContests() {
  return Object.keys(localStorage)
    .filter((item) => item.startsWith(PREFIX))
    .map((item) => savedContest(item.slice(PREFIX.length)))
    .sort((a, b) => (b.expires_at ?? "").localeCompare(a.expires_at ?? ""));
}
