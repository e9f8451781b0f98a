// Where a maze is walked, in its own view or in a contest: the picture, the pad, keys and swipes.
import { button, h } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { withCommas } from "../shared/numbers.js";
import { followGestures } from "./gestures.js";
import { Picture } from "./picture.js";
import { looksOpen, Steps, WAYS } from "./steps.js";

/** @typedef {import("./maze.js").Maze} Maze */
/** @typedef {import("../client/session.js").Session<Maze>} Session */

const WALKS = [
  { key: "ArrowUp", arrow: "↑", way: WAYS.north },
  { key: "ArrowLeft", arrow: "←", way: WAYS.west },
  { key: "ArrowRight", arrow: "→", way: WAYS.east },
  { key: "ArrowDown", arrow: "↓", way: WAYS.south },
];
const ZOOM_STEP = 1.6;

document.head.append(h("link", { rel: "stylesheet", href: "styles/maze-play.css" }));

/** @param {Maze} maze */
function describeWalk(maze) {
  const { player, moves, bumps, fog, status } = maze;
  const counts = `Moves:\u00a0${withCommas(moves)}.${fog ? ` Bumps:\u00a0${withCommas(bumps)}.` : ""}`;
  if (status === "won") return `You reached the goal! ${counts}`;
  const ways = WALKS.filter(({ way }) => looksOpen(maze, player, way)).map(({ way }) => way.name);
  return `You are at ${player.join(",")}. ${counts} Open: ${ways.join(", ") || "no side"}.`;
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal unbinds the keys
 */
export function createPlayArea(session, signal) {
  const picture = new Picture("The maze. Arrow keys walk.", signal);
  const walker = h("p", { class: "walker", role: "status" });
  const steps = new Steps(session, () => {
    if (!session.state) return;
    walker.textContent = `A wall is in the way. ${describeWalk(session.state)}`;
    walker.classList.add("bumped");
  });

  /** @type {(text: string, label: string, action: () => unknown, name?: string) => HTMLElement} */
  const padButton = (text, label, action, name) =>
    button(text, action, { class: name, "aria-label": label, title: label, "data-repeats": true });
  const pad = h(
    "fieldset",
    { class: "pad", "aria-label": "Walk" },
    ...WALKS.map(({ arrow, way }) => padButton(arrow, `Walk ${way.name}`, () => steps.take(way), way.name)),
  );
  const zoomIn = () => picture.zoomBy(ZOOM_STEP);
  const zoomOut = () => picture.zoomBy(1 / ZOOM_STEP);
  const zoom = h("div", { class: "row" }, padButton("−", "Zoom out", zoomOut), padButton("+", "Zoom in", zoomIn));
  const hands = h("div", { class: "hands" }, h("div", {}, walker, zoom), pad);
  const element = h("div", { class: "maze-play" }, picture.element, hands);

  picture.canvas.tabIndex = 0;
  followGestures(picture, (way, isRepeat) => steps.take(way, isRepeat));
  const walks = session.isWatcher ? [] : WALKS.map(({ key, way }) => [key, () => steps.take(way)]);
  bindKeys({ ...Object.fromEntries(walks), "+": zoomIn, "=": zoomIn, "-": zoomOut }, signal);

  let described = "";
  return {
    element,
    focus: () => picture.canvas.focus(),
    /** @param {Maze | null} maze */
    show(maze) {
      element.hidden = !maze;
      pad.disabled = session.isWatcher;
      picture.show(maze);
      const text = maze ? describeWalk(maze) : "";
      if (text === described) return; // a search's steps are not to be announced as moves
      described = text;
      walker.textContent = text;
      walker.className = maze?.status === "won" ? "walker won" : "walker";
    },
  };
}
