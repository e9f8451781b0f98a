// The card in which an entrant plays.
import { h } from "../shared/dom.js";
import { gameArea } from "./area.js";

/** @typedef {import("./contest.js").Contest} Contest */

/**
 * @param {Contest} contest
 * @param {string} [status] the game's
 */
function describe(contest, status) {
  if (contest.status === "waiting") return "You are in. Play begins when the race starts.";
  if (contest.status === "closed") return "The contest has closed. The standings have a replay of each game.";
  return status === "won" || status === "lost" ? "That was your one try. Replays come when the contest closes." : "";
}

/**
 * @param {import("../client/session.js").Context} context
 * @param {Contest} first
 * @param {string} id the game's
 */
export function gameCard(context, first, id) {
  let contest = first;
  const news = h("p", { class: "card news" });
  const { session, element: board, showPast, focus } = gameArea({ ...context, watchId: "" }, contest, () => draw());

  const draw = () => {
    const game = session.state;
    news.textContent = describe(contest, game?.status);
    news.hidden = !news.textContent;
    board.inert = contest.status === "waiting";
    if (contest.status === "closed" && game?.status === "playing") showPast({ ...game });
  };

  /** @param {Contest} newer */
  const show = (newer) => {
    const hasChanged = newer.status !== contest.status;
    contest = newer;
    draw();
    if (hasChanged && contest.status === "open") focus();
    // The close shows a game's secrets without giving it a new version.
    return hasChanged && contest.status === "closed" ? session.open(id) : undefined;
  };
  // The news is below the board, which must not move as a race begins.
  const element = h("section", { class: "stack game", "aria-label": "Your game" }, board, news);
  return { element, show, start: () => session.open(id) };
}
