// The view of the checkerboard: its size, width and colours, and a download of the picture.
import { ApiError, download, request } from "../client/api.js";
import { button, field, h, titleRow } from "../shared/dom.js";
import { clearNotice } from "../shared/frame.js";

const SAVED_ITEM = "puzzled.checkerboard";
/** Typing "16" should not draw, or complain of, a board of size 1. */
const TYPING_MILLISECONDS = 250;

const NUMBERS = { size: "Size", piece_rows: "Piece rows", width: "Width (px)" };
const COLOURS = { light: "Light squares", dark: "Dark squares", top: "Top pieces", bottom: "Bottom pieces" };
const THEMES = {
  Wood: { light: "#f0d9b5", dark: "#9a6a43", top: "#26160d", bottom: "#fffaf0" },
  Classic: { light: "#ff0000", dark: "#000000", top: "#ffff00", bottom: "#008000" },
  Club: { light: "#eeeed2", dark: "#5c8a4a", top: "#8f1018", bottom: "#ffffff" },
};

/** @param {import("../client/session.js").Context} context */
export async function mount({ root, signal }) {
  const form = h("form", { class: "card stack" });
  const picture = h("img", { alt: "" });
  /** @type {Record<string, HTMLInputElement>} */
  const inputs = {
    size: h("input", { type: "number", min: 2, step: 2 }),
    piece_rows: h("input", { type: "number", min: 0, placeholder: "auto" }),
    width: h("input", { type: "number", min: 1 }),
    ...Object.fromEntries(Object.keys(COLOURS).map((name) => [name, h("input", { type: "color" })])),
  };
  for (const [name, input] of Object.entries(inputs)) input.name = name;
  let latest = 0;
  let timer = 0;

  function settings() {
    const filled = Object.entries(inputs).filter(([, input]) => input.value !== "" || input.validity.badInput);
    return Object.fromEntries(filled.map(([name, input]) => [name, input.value]));
  }

  async function draw() {
    const turn = ++latest;
    const query = settings();
    const drawing = await request("GET", "checkerboard.svg", { query }).catch((error) => {
      if (turn === latest || !(error instanceof ApiError)) throw error;
    });
    if (turn !== latest || signal.aborted) return;
    clearNotice();
    localStorage.setItem(SAVED_ITEM, String(new URLSearchParams(query)));
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
    picture.alt = query.size ? `A checkerboard of ${query.size} by ${query.size} squares` : "A checkerboard";
  }

  /** @param {Record<string, string>} values */
  function apply(values) {
    for (const [name, input] of Object.entries(inputs)) input.value = values[name] ?? input.value;
    return draw();
  }

  /** @param {Record<string, string>} labels */
  const fields = (labels) => Object.entries(labels).map(([name, label]) => field(label, inputs[name]));
  const themes = Object.entries(THEMES).map(([name, colours]) => button(name, () => apply(colours)));
  form.append(
    h("div", { class: "row" }, ...fields(NUMBERS)),
    h("div", { class: "colours" }, ...fields(COLOURS)),
    h("div", { class: "row" }, ...themes),
    button("Download SVG", () => download("checkerboard.svg", settings(), "checkerboard.svg"), { class: "primary" }),
  );
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(draw, TYPING_MILLISECONDS);
  });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    URL.revokeObjectURL(picture.src);
  });
  root.append(
    titleRow("Checkerboard"),
    h("div", { class: "split" }, h("div", { class: "card" }, picture), form),
  );
  const saved = Object.fromEntries(new URLSearchParams(localStorage.getItem(SAVED_ITEM) ?? ""));
  await apply({ size: "8", width: "600", ...THEMES.Wood, ...saved });
}
