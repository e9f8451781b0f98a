// The forms that start a game of checkers, and that join a friend's.
import { NAME_ITEM } from "../client/joining.js";
import { choice, field, form, h } from "../shared/dom.js";

const OPPONENTS = [["computer", "Computer"], ["human", "A friend"], ["self", "Myself"]];
const SIDES = [["top", "Yellow, first"], ["bottom", "Green"], ["random", "Either"]];
const LEVELS = [["1", "1, easiest"], "2", "3", "4", "5", "6", "7", "8", "9", ["10", "10, hardest"]];
/** Each value is the minutes a side, and the seconds that a move adds. */
const CLOCKS = [["", "None"], ["1+0", "1 min"], ["3+2", "3 min + 2 s"], ["10+5", "10 min + 5 s"], ["60+0", "1 hour"]];

export const FIRST_GAME = { level: 3 };

/** A box for the player's name, which the browser remembers. */
function nameBox() {
  const value = localStorage.getItem(NAME_ITEM) ?? "";
  const box = h("input", { name: "name", value, maxlength: 40, autocomplete: "nickname", placeholder: "Optional" });
  box.addEventListener("change", () => localStorage.setItem(NAME_ITEM, box.value));
  return { element: field("Your name", box), read: () => box.value.trim() || undefined };
}

/**
 * @param {string} title
 * @param {() => unknown} submit
 * @param {HTMLElement[][]} rows
 */
function formCard(title, submit, ...rows) {
  const lines = rows.map((controls) => h("div", { class: "row" }, ...controls));
  return form({ class: "card stack", "aria-label": title }, submit, ...lines);
}

/** @param {(fields: object) => unknown} create */
export function setupCard(create) {
  const name = nameBox();
  const opponent = choice(OPPONENTS, { name: "opponent" });
  const side = choice(SIDES, { name: "side" });
  const level = choice(LEVELS, { name: "level" });
  const clock = choice(CLOCKS, { name: "clock_ms" });
  level.value = String(FIRST_GAME.level);
  const [sideField, levelField, clockField] = [field("Your side", side), field("Level", level), field("Clock", clock)];
  const showRelevant = () => {
    sideField.hidden = opponent.value === "self";
    levelField.hidden = opponent.value !== "computer";
    clockField.hidden = opponent.value !== "human";
  };
  opponent.addEventListener("change", showRelevant);
  showRelevant();

  const start = () => {
    const [minutes, seconds] = clock.value.split("+").map(Number);
    const clocks = minutes && !clockField.hidden ? { clock_ms: minutes * 60_000, increment_ms: seconds * 1000 } : {};
    const fields = { opponent: opponent.value, side: side.value, level: Number(level.value), name: name.read() };
    return create({ ...fields, ...clocks });
  };
  const rows = [[field("Opponent", opponent), levelField, clockField], [sideField, name.element]];
  return { element: formCard("New game", start, ...rows, [h("button", { class: "primary" }, "New game")]), start };
}

/**
 * @param {string} invitation the code in the link that was followed, if any
 * @param {(code: string, name: string | undefined) => unknown} join
 */
export function joinCard(invitation, join) {
  const name = nameBox();
  const code = h("input", { name: "code", required: true, autocomplete: "off", spellcheck: "false" });
  code.value = invitation;
  const submit = h("button", { class: invitation && "primary" }, "Join");
  const row = [field("Friend's code", code), name.element, submit];
  return formCard("Join a game", () => join(code.value, name.read()), row);
}
