// The card that chooses the next game: a preset or a size, and whether it may need a guess.
import { choice, field, form, h } from "../shared/dom.js";

export const FIRST_PRESET = "classic-beginner";

/** The server's presets, with the rows, columns and mines that identify each. */
export const PRESETS = [
  { value: "beginner", title: "Beginner", size: "5×5, 3" },
  { value: "intermediate", title: "Intermediate", size: "8×8, 8" },
  { value: "advanced", title: "Advanced", size: "10×10, 15" },
  { value: "classic-beginner", title: "Classic beginner", size: "9×9, 10" },
  { value: "classic-intermediate", title: "Classic intermediate", size: "16×16, 40" },
  { value: "classic-expert", title: "Classic expert", size: "16×30, 99" },
];

/** @param {(fields: object) => unknown} create */
export function setupCard(create) {
  const presets = PRESETS.map(({ value, title, size }) => [value, `${title}: ${size}`]);
  const preset = choice([...presets, ["custom", "Custom"]]);
  preset.value = FIRST_PRESET;
  const [rows, cols, mines] = ["rows", "cols", "mines"].map((name) => h("input", { type: "number", name }));
  const sizeFields = [field("Rows", rows), field("Columns", cols), field("Mines", mines)];
  const size = h("div", { class: "row", hidden: true }, ...sizeFields);
  const noGuess = h("input", { type: "checkbox" });

  const start = () => {
    const custom = { rows: rows.valueAsNumber, cols: cols.valueAsNumber, mines: mines.valueAsNumber };
    return create({ ...(size.hidden ? { preset: preset.value } : custom), no_guess: noGuess.checked });
  };
  const showSize = () => {
    size.hidden = preset.value !== "custom";
    for (const input of [rows, cols, mines]) input.required = !size.hidden;
  };
  preset.addEventListener("change", showSize);

  let followed = "";
  /**
   * Offers another game like this one, also after a reload.
   * @param {import("./game.js").Game} game
   */
  const follow = (game) => {
    if (game.watch_id === followed) return;
    followed = game.watch_id;
    const match = PRESETS.find((each) => each.size === `${game.rows}×${game.cols}, ${game.mines}`);
    preset.value = match?.value ?? "custom";
    [rows.value, cols.value, mines.value] = [game.rows, game.cols, game.mines].map(String);
    noGuess.checked = game.no_guess;
    showSize();
  };

  const submit = h("button", { class: "primary" }, "New game");
  const last = h("div", { class: "row spread" }, field("No guessing", noGuess), submit);
  return { element: form({ class: "card stack" }, start, field("Board", preset), size, last), start, follow };
}
