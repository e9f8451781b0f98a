// The card that steps through an entrant's game once the contest has closed.
import { wholeHistory } from "../client/history.js";
import { button, h } from "../shared/dom.js";
import { coalesced } from "../shared/timing.js";
import { gameArea } from "./area.js";

const STEP_MILLISECONDS = 350;
/** What the contest, and not the entrant, did to a game. */
const NOT_MOVES = ["schedule", "close"];

/**
 * @param {import("../client/session.js").Context} context
 * @param {import("./contest.js").Contest} contest
 * @param {import("./contest.js").Standing} standing
 * @param {() => unknown} leave
 */
export function replayCard(context, contest, { name, replay }, leave) {
  const { session, element: board, showPast } = gameArea({ ...context, watchId: replay ?? "" }, contest, () => {});
  const slider = h("input", { type: "range", min: 0, max: 0, "aria-label": "Move" });
  const caption = h("span", { class: "muted", "aria-hidden": "true" });
  const toggle = button("Play", () => (timer ? pause() : play()), { "data-repeats": true });
  let timer = 0;
  /** The version at the start, and after each move. */
  let versions = [0];

  const seek = coalesced(async () => {
    const move = slider.valueAsNumber;
    showPast(await session.read("", { version: versions[move] }));
    caption.textContent = slider.ariaValueText = move ? `Move ${move} of ${slider.max}` : "The start";
  });
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = "Play";
  };
  const step = () => {
    slider.stepUp();
    if (slider.value === slider.max) pause();
    return seek();
  };
  const play = () => {
    if (slider.value === slider.max) slider.value = "0";
    timer = setInterval(step, STEP_MILLISECONDS);
    toggle.textContent = "Pause";
    return seek();
  };
  slider.addEventListener("input", pause);
  slider.addEventListener("input", seek);
  context.signal.addEventListener("abort", pause);

  const start = async () => {
    await session.start({});
    const entries = await wholeHistory(session);
    versions = entries.filter(({ action }) => !NOT_MOVES.includes(action)).map(({ version }) => version);
    slider.max = String(versions.length - 1);
    slider.value = "0";
    slider.focus();
    await seek();
  };
  const heading = h("div", {}, h("h2", {}, "Replay of ", h("bdi", {}, name)), caption);
  const controls = h("div", { class: "card row transport" }, heading, slider, toggle, button("Back", leave));
  return { element: h("section", { class: "stack replay" }, controls, board), start };
}
