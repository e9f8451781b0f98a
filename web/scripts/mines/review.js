// The card for a finished game: its statistics, and a slider that replays it from the server's history.
import { coalesced } from "../shared/coalesce.js";
import { field, h } from "../shared/dom.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ version: number, action: string }} Entry */

/** These actions do not change the board, so a replay skips them. */
const NOT_MOVES = ["pause", "resume", "hint"];

/**
 * @param {Game} game
 * @param {import("./game.js").Stats} stats
 */
function figures(game, stats) {
  return [
    ["Time", `${(game.elapsed_ms / 1000).toFixed(1)} s`],
    ["Clicks", game.clicks],
    ["3BV", stats.three_bv],
    ["3BV/s", stats.three_bv_per_second?.toFixed(2) ?? "–"],
    ["Efficiency", `${Math.round(stats.efficiency * 100)}%`],
    ["Assisted", game.assisted ? "yes" : "no"],
    ["Openings", stats.openings],
    ["Islands", stats.islands],
  ].map(([name, value]) => h("div", {}, h("dt", {}, String(name)), h("dd", {}, String(value))));
}

/** @param {import("../shared/session.js").Session<Game>} session */
async function wholeHistory(session) {
  /** @type {Entry[]} */
  const entries = [];
  /** @type {number | undefined} */
  let after;
  do {
    const page = await session.read("/history", { after }, true);
    entries.push(...page.entries);
    after = page.next ?? undefined;
  } while (after !== undefined);
  return entries;
}

/**
 * @param {import("../shared/session.js").Session<Game>} session
 * @param {(board: string[]) => void} drawPast
 */
export function reviewCard(session, drawPast) {
  const list = h("dl");
  const slider = h("input", { type: "range", min: 0 });
  const caption = h("span", { class: "muted", "aria-hidden": "true" });
  const element = h("section", { class: "card review", hidden: true }, list, field("Replay", slider), caption);
  /** @type {Entry[]} */
  let moves = [];

  const describe = () => {
    const index = slider.valueAsNumber;
    const text = index === 0 ? "The start" : `Move ${index} of ${slider.max}: ${moves[index].action}`;
    caption.textContent = slider.ariaValueText = text;
  };

  const seek = coalesced(async () => {
    if (slider.disabled) return; // the game has changed since the drag
    const game = session.state;
    const past = await session.read("", { version: moves[slider.valueAsNumber].version });
    if (game === session.state) drawPast(past.board);
  });
  slider.addEventListener("input", describe);
  slider.addEventListener("input", seek);

  /** @param {Game | null} game */
  const show = async (game) => {
    element.hidden = !game?.stats;
    slider.disabled = true;
    if (!game?.stats) return;
    list.replaceChildren(...figures(game, game.stats));
    const entries = await wholeHistory(session);
    if (game !== session.state) return;
    moves = entries.filter(({ action }) => !NOT_MOVES.includes(action));
    slider.max = String(moves.length - 1);
    slider.value = slider.max;
    slider.disabled = false;
    describe();
  };
  return { element, show };
}
