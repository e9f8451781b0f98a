// Makes a contest, from a form's fields or from a finished game, and goes to its page.
import { button } from "../shared/dom.js";
import { request } from "./api.js";
import { saveContest } from "./saved-contests.js";

/** @param {object} body the fields of `POST /contests` */
export async function createContest(body) {
  const { id, code, watch_id } = await request("POST", "contests", { body });
  saveContest({ id, code, watch_id });
  location.hash = `contests/${watch_id}`;
}

/**
 * The view that uses it shows it only to the player of a finished game.
 * @param {{ state: { id: string | null } | null }} session
 */
export function challengeButton(session) {
  return button("Challenge a friend", () => createContest({ from: session.state?.id }));
}
