// Numbers the lines of a text area, since verdicts cite lines.
import { h } from "../shared/dom.js";

/**
 * Only the numbers in sight are drawn, so a pasted output of a million lines stays quick.
 * @param {HTMLTextAreaElement} area one that does not wrap its lines
 */
export function withLineNumbers(area) {
  const numbers = h("span");
  const gutter = h("span", { class: "gutter", "aria-hidden": "true" }, numbers);
  let lines = 1;

  function draw() {
    const height = parseFloat(getComputedStyle(area).lineHeight);
    const above = Math.floor(area.scrollTop / height);
    const length = Math.min(lines - above, Math.ceil(area.clientHeight / height) + 1);
    // The style sheet shows them, which keeps them out of the label's text and of a selection.
    numbers.dataset.lines = Array.from({ length }, (_, index) => above + index + 1).join("\n");
    numbers.style.translate = `0 ${above * height - area.scrollTop}px`;
  }

  function recount() {
    lines = area.value.split("\n").length;
    gutter.style.setProperty("--digits", String(String(lines).length));
    draw();
  }

  area.addEventListener("input", recount);
  area.addEventListener("scroll", draw);
  new ResizeObserver(draw).observe(area);
  recount();
  return h("span", { class: "numbered" }, gutter, area);
}
