// The first page of the contests: join one, make one, or return to one.
import { serverNow } from "../client/api.js";
import { createContest } from "../client/challenge.js";
import { savedContests } from "../client/saved-contests.js";
import { FIRST_PRESET, PRESETS } from "../mines/setup.js";
import { choice, field, h, titleRow } from "../shared/dom.js";
import { formCard } from "./form.js";
import { joinCard } from "./join.js";

const HOUR_MILLISECONDS = 3_600_000;
const MODES = {
  anytime: "Each plays when they like, until it closes.",
  race: "All start together, when you say so.",
  daily: "A new puzzle and new standings each midnight, UTC.",
};
const MAZES = [
  { title: "Small", width: 8, height: 8 },
  { title: "Medium", width: 14, height: 12 },
  { title: "Large", width: 24, height: 18 },
];

function newContestCard() {
  const title = h("input", { name: "title", maxlength: 100, placeholder: "optional", autocomplete: "off" });
  const game = choice([["mines", "Minesweeper"], ["mazes", "A maze in fog"]], { name: "game" });
  const board = choice(PRESETS.map(({ value, title, size }) => [value, `${title}: ${size}`]));
  board.value = FIRST_PRESET;
  const maze = choice(MAZES.map(({ title, width, height }) => `${title}: ${width}×${height}`));
  const mode = choice([["anytime", "Any time"], ["race", "Race"], ["daily", "Daily"]], { name: "mode" });
  const rankBy = choice([["time", "The fastest"], ["moves", "The fewest moves"]], { name: "rank_by" });
  const hours = choice([["24", "A day"], ["1", "An hour"], ["168", "A week"]], { name: "closes_at" });
  const [boardField, mazeField, hoursField] = [field("Board", board), field("Size", maze), field("Open for", hours)];
  const meaning = h("p", { class: "muted" });

  const follow = () => {
    boardField.hidden = game.value !== "mines";
    mazeField.hidden = game.value !== "mazes";
    hoursField.hidden = mode.value !== "anytime";
    meaning.textContent = MODES[/** @type {keyof MODES} */ (mode.value)];
  };
  const create = () => {
    const { width, height } = MAZES[maze.selectedIndex];
    const closesAt = new Date(serverNow() + Number(hours.value) * HOUR_MILLISECONDS);
    return createContest({
      title: title.value.trim() || undefined,
      game: game.value,
      settings: game.value === "mines" ? { preset: board.value } : { width, height },
      mode: mode.value,
      rank_by: rankBy.value,
      closes_at: hoursField.hidden ? undefined : closesAt.toISOString(),
    });
  };
  const card = formCard("Make a contest", "Make the contest", create, [
    field("Title", title),
    h("div", { class: "row" }, field("Game", game), boardField, mazeField),
    h("div", { class: "row" }, field("Mode", mode), field("Winner", rankBy), hoursField),
    meaning,
  ]);
  card.addEventListener("change", follow);
  follow();
  return card;
}

function savedCard() {
  const items = savedContests().map(({ watch_id, label, id }) =>
    h("li", {}, h("a", { href: `#contests/${watch_id}` }, label ?? "A contest"), id && " (you made it)"),
  );
  return items.length > 0 && h("section", { class: "card" }, h("h2", {}, "Your contests"), h("ul", {}, ...items));
}

/** @param {HTMLElement} root */
export function showHome(root) {
  const join = joinCard((watchId) => (location.hash = `contests/${watchId}`));
  root.append(
    titleRow("Contests", h("span", { class: "muted" }, "The same puzzle for everyone, and one try each.")),
    h("div", { class: "home" }, h("div", { class: "stack" }, join, savedCard()), newContestCard()),
  );
}
