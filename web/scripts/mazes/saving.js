// The card that saves a maze as a picture or a file.
import { download, saveBlob } from "../client/api.js";
import { button, choice, field, h } from "../shared/dom.js";
import { isFoggy } from "./maze.js";

/** The side of every maze in a `maz` file. */
const MAZ_SIDE = 16;

/** In fog only the pictures can be saved, since a maze file would give the walls away. */
const FORMATS = [
  { format: "png", title: "Picture as shown (PNG)", extension: "png", inFog: true },
  { format: "svg", title: "Drawing (SVG)", extension: "svg", inFog: true },
  { format: "text", title: "Text for a terminal", extension: "txt", inFog: true },
  { format: "map", title: "map file", extension: "map", inFog: false },
  { format: "num", title: "num file (walls only)", extension: "num", inFog: false },
  { format: "maz", title: "maz file (16 × 16 only)", extension: "maz", inFog: false },
];

/**
 * @param {import("../client/session.js").Session<import("./maze.js").Maze>} session
 * @param {() => HTMLCanvasElement[]} inSight
 */
export function savingCard(session, inSight) {
  const options = FORMATS.map(({ format, title }) => [format, title]);
  const menu = choice(options, { name: "format" });
  const save = async () => {
    const maze = session.state;
    if (!maze) return;
    const { format, extension } = FORMATS[menu.selectedIndex];
    const filename = `maze-${maze.width}x${maze.height}.${extension}`;
    if (format === "png") sideBySide(inSight()).toBlob((blob) => blob && saveBlob(blob, filename));
    else await download(`mazes/${maze.watch_id}`, { format }, filename);
  };
  const element = h("div", { class: "card row saving" }, field("Save as", menu), button("Save", save));
  return {
    element,
    /** @param {import("./maze.js").Maze | null} maze */
    show(maze) {
      element.hidden = !maze;
      if (!maze) return;
      const fitsMaz = maze.width === MAZ_SIDE && maze.height === MAZ_SIDE;
      FORMATS.forEach(({ format, inFog }, at) => {
        menu.options[at].disabled = (isFoggy(maze) && !inFog) || (format === "maz" && !fitsMaz);
      });
      if (menu.options[menu.selectedIndex].disabled) menu.selectedIndex = 0;
    },
  };
}

/** @param {HTMLCanvasElement[]} canvases all of one size */
function sideBySide(canvases) {
  const { width, height } = canvases[0];
  const sheet = h("canvas", { width: width * canvases.length, height });
  canvases.forEach((canvas, at) => sheet.getContext("2d")?.drawImage(canvas, at * width, 0));
  return sheet;
}
