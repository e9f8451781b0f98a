// The view of exercises: read a statement, paste a program's output, and see the verdict.
import { request } from "../client/api.js";
import { button, choice, field, h, titleRow } from "../shared/dom.js";
import { clearNotice, copy, showNotice } from "../shared/frame.js";
import { codeBlock, renderMarkdown } from "../shared/markdown.js";
import { withLineNumbers } from "./line-numbers.js";

const CHOSEN_ITEM = "puzzled.exercise";

/** @typedef {{ input: string, output: string }} Sample */
/** @typedef {{ name: string, title: string, interactive: boolean, statement: string, samples: Sample[] }} Exercise */

/** @type {Record<string, string>} */
const VERDICTS = {
  accepted: "✓ Accepted",
  wrong_answer: "✗ Wrong answer",
  malformed_output: "✗ Malformed output",
};

/**
 * A text area that keeps its text over a reload.
 * @param {string} item its storage key
 * @param {string} initial
 */
function draftArea(item, initial) {
  const area = h("textarea", { rows: 7, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  area.value = sessionStorage.getItem(item) ?? initial;
  area.addEventListener("input", () => {
    try {
      sessionStorage.setItem(item, area.value);
    } catch {
      sessionStorage.removeItem(item); // too large to keep, but it can still be checked
    }
  });
  return area;
}

/** @param {Exercise} exercise */
function makeJudge({ name, samples }) {
  const input = draftArea(`puzzled.${name}.input`, samples[0]?.input ?? "");
  const output = draftArea(`puzzled.${name}.output`, "");
  const result = h("div", { role: "status" });
  let edition = 0;

  function dropVerdict() {
    result.replaceChildren();
    return ++edition;
  }

  async function check() {
    const judged = dropVerdict();
    const body = { input: input.value, output: output.value };
    const { verdict, message } = await request("POST", `exercises/${name}/check`, { body });
    if (judged !== edition) return;
    clearNotice();
    result.append(h("p", { class: `verdict ${verdict}` }, h("strong", {}, VERDICTS[verdict]), message));
  }

  const card = h(
    "div",
    { class: "card stack judge", oninput: dropVerdict },
    h("h2", {}, "Check an output"),
    field("Input", withLineNumbers(input)),
    field("Your program's output", withLineNumbers(output)),
    button("Check", check, { class: "primary" }),
    result,
  );
  /** @param {Sample} sample */
  const useInput = (sample) => {
    input.value = sample.input;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    output.focus();
  };
  return { card, useInput };
}

/** @param {Exercise} exercise an interactive one, whose statement holds its sample dialogue */
function gradingNote({ name }) {
  return h(
    "div",
    { class: "card stack" },
    h("h2", {}, "Grade your program"),
    h("p", {}, "Your program talks with the grader as it runs, so there is no output to paste. Run this:"),
    codeBlock(`puzzled-grade ${name} --seed practice --feedback full -- python3 main.py`),
  );
}

/** @param {Exercise} exercise */
function exerciseCards(exercise) {
  const title = h("h2", {}, exercise.title);
  const article = h("article", { class: "card" }, title, renderMarkdown(exercise.statement));
  if (exercise.interactive) return [article, gradingNote(exercise)];
  const judge = makeJudge(exercise);
  /** @type {(caption: string, text: string) => HTMLElement} */
  const figure = (caption, text) => h("figure", {}, h("figcaption", {}, caption), codeBlock(text));
  const samples = exercise.samples.flatMap((sample, index) => [
    h("h3", {}, `Sample ${index + 1}`),
    h("div", { class: "sample" }, figure("Input", sample.input), figure("Output", sample.output)),
    button(`Use input ${index + 1}`, () => judge.useInput(sample)),
  ]);
  article.append(...samples);
  return [article, judge.card];
}

/** @param {import("../client/session.js").Context} context */
export async function mount({ root, view, path: [linked], signal }) {
  /** @type {{ exercises: { name: string, title: string, interactive: boolean }[] }} */
  const { exercises } = await request("GET", "exercises");
  const options = exercises.map(({ name, title, interactive }) => [name, interactive ? `${title} (interactive)` : title]);
  const picker = choice(options, { "aria-label": "Exercise", onchange: showChosen });
  const chosen = linked || (localStorage.getItem(CHOSEN_ITEM) ?? "");
  if (exercises.some(({ name }) => name === chosen)) picker.value = chosen;
  else if (linked) showNotice(`This server has no exercise named ${linked}. Choose one from the list.`, "error");
  const cards = h("div", { class: "split" });

  async function showChosen() {
    const name = picker.value;
    if (signal.aborted) return;
    history.replaceState(null, "", `#${view}/${name}`);
    const exercise = await request("GET", `exercises/${name}`);
    if (name !== picker.value) return;
    localStorage.setItem(CHOSEN_ITEM, name);
    cards.replaceChildren(...exerciseCards(exercise));
  }

  const share = button("Copy link", () => copy(location.href, "a link to this exercise"));
  root.append(titleRow("Exercises", h("div", { class: "row" }, picker, share)), cards);
  await showChosen();
}
