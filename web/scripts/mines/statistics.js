// The card of a finished game's figures.
import { h } from "../shared/dom.js";

/** @typedef {import("./game.js").Game} Game */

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

export function statisticsCard() {
  const list = h("dl");
  const meaning = h("p", { class: "muted" }, "3BV is the fewest clicks that win this board without chords.");
  const element = h("section", { class: "card statistics", hidden: true }, list, meaning);
  /** @param {Game | null} game */
  const show = (game) => {
    element.hidden = !game?.stats;
    if (game?.stats) list.replaceChildren(...figures(game, game.stats));
  };
  return { element, show };
}
