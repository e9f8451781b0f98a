// Where a maze is walked, in its own view or in a contest: the picture, the pad, keys and swipes.
import { ApiError } from "../shared/api.js";
import { button, h } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { figure } from "../shared/numbers.js";
import { followGestures } from "./gestures.js";
import { Picture } from "./picture.js";

/** @typedef {import("./view.js").Maze} Maze */
/** @typedef {import("../shared/session.js").Session<Maze>} Session */

/** `side` is the direction's bit in a digit of `cells`. */
const WALKS = [
  { key: "ArrowUp", arrow: "↑", direction: "N", name: "north", side: 1 },
  { key: "ArrowLeft", arrow: "←", direction: "W", name: "west", side: 8 },
  { key: "ArrowRight", arrow: "→", direction: "E", name: "east", side: 4 },
  { key: "ArrowDown", arrow: "↓", direction: "S", name: "south", side: 2 },
];
const ZOOM_STEP = 1.6;

document.head.append(h("link", { rel: "stylesheet", href: "styles/maze-play.css" }));

/** @param {Maze} maze */
function openWalks({ cells, player: [x, y] }) {
  return WALKS.filter(({ side }) => parseInt(cells[y][x], 16) & side);
}

/** @param {Maze} maze */
function describeWalk(maze) {
  const { player, moves, bumps, fog, status } = maze;
  const counts = `Moves:\u00a0${figure(moves)}.${fog ? ` Bumps:\u00a0${figure(bumps)}.` : ""}`;
  if (status === "won") return `You reached the goal! ${counts}`;
  const ways = openWalks(maze).map(({ name }) => name);
  return `You are at ${player.join(",")}. ${counts} Open: ${ways.join(", ") || "no side"}.`;
}

/**
 * @param {Session} session
 * @param {string} direction
 * @returns {Promise<boolean>} whether a wall was in the way, which is part of the game and no error
 */
async function step(session, direction) {
  try {
    return Boolean((await session.act("move", { directions: direction })).bumped);
  } catch (error) {
    if (error instanceof ApiError && error.code === "blocked") return true;
    throw error;
  }
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal unbinds the keys
 */
export function createPlayArea(session, signal) {
  const picture = new Picture("The maze. Arrow keys walk.", signal);
  const walker = h("p", { class: "walker", role: "status" });
  /** @type {Promise<unknown>} */
  let lastStep = Promise.resolve();

  /**
   * @param {string} direction
   * @param {boolean} [isRepeat] the rest of a long swipe, which stops at a wall without a bump
   */
  const walk = async (direction, isRepeat = false) => {
    if (isRepeat) {
      for (let awaited; awaited !== lastStep; ) await (awaited = lastStep);
    }
    const maze = session.state;
    if (!maze || maze.status === "won" || session.isWatcher) return;
    if (isRepeat && !openWalks(maze).some((open) => open.direction === direction)) return;
    const taken = step(session, direction);
    lastStep = taken.catch(() => {});
    if ((await taken) && session.state) {
      walker.textContent = `A wall is in the way. ${describeWalk(session.state)}`;
      walker.classList.add("bumped");
    }
  };

  /** @type {(text: string, label: string, action: () => unknown, name?: string) => HTMLElement} */
  const padButton = (text, label, action, name) =>
    button(text, action, { class: name, "aria-label": label, title: label, "data-repeats": true });
  const pad = h(
    "fieldset",
    { class: "pad", "aria-label": "Walk" },
    ...WALKS.map(({ arrow, direction, name }) => padButton(arrow, `Walk ${name}`, () => walk(direction), name)),
  );
  const zoomIn = () => picture.zoomBy(ZOOM_STEP);
  const zoomOut = () => picture.zoomBy(1 / ZOOM_STEP);
  const zoom = h("div", { class: "row" }, padButton("−", "Zoom out", zoomOut), padButton("+", "Zoom in", zoomIn));
  const hands = h("div", { class: "hands" }, h("div", {}, walker, zoom), pad);
  const element = h("div", { class: "maze-play" }, picture.element, hands);

  picture.canvas.tabIndex = 0;
  followGestures(picture, walk);
  const walks = session.isWatcher ? [] : WALKS.map(({ key, direction }) => [key, () => walk(direction)]);
  bindKeys({ ...Object.fromEntries(walks), "+": zoomIn, "=": zoomIn, "-": zoomOut }, signal);

  let described = "";
  return {
    element,
    canvas: picture.canvas,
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
