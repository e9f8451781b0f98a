// Makes a tree from a file, on the metric that suits it, and saves points as files.
import { download, request } from "../client/api.js";
import { importFile } from "../client/importing.js";
import { button, field, h } from "../shared/dom.js";

/** @typedef {import("../client/api.js").Query} Query */
/** @typedef {import("../client/session.js").Session<import("./tree.js").Tree>} TreeSession */

const FORMATS = { csv: "CSV", geojson: "GeoJSON" };

/**
 * A button for each format.
 * @param {string} noun what is saved, which also names the file
 * @param {() => { path: string, query?: Query }} source
 */
export function saveButtons(noun, source) {
  const buttons = Object.entries(FORMATS).map(([format, title]) => {
    const save = () => {
      const { path, query } = source();
      return download(path, { ...query, format }, `${noun}.${format}`);
    };
    return button(title, save, { "aria-label": `Save the ${noun} as ${title}` });
  });
  return h("div", { class: "row save" }, h("span", { class: "muted" }, `Save the ${noun}`), ...buttons);
}

/**
 * Only an import tells whether a file holds latitudes, and a tree cannot change its metric.
 * So a trial tree is made, and deleted.
 * @param {File} file
 * @param {Query} query
 */
async function metricOf(file, query) {
  const trial = await request("POST", "quadtrees/import", { body: file, query, quiet: true });
  await request("DELETE", `quadtrees/${trial.id}`, { quiet: true });
  return trial.geographic ? "earth" : "plane";
}

/** Keeps the last file, so that it can be read again with another column for its labels. */
export class Importer {
  #columns = h("select", { name: "label_column" });
  element = field("Labels from the column", this.#columns);
  /** @type {{ file: File, query: Query, watchId: string } | null} */
  #last = null;
  #session;

  /** @param {TreeSession} session */
  constructor(session) {
    this.#session = session;
    this.element.hidden = true;
    this.#columns.addEventListener("change", () => {
      const last = this.#last;
      return last && this.open(last.file, { ...last.query, label_column: this.#columns.value || undefined });
    });
  }

  /**
   * @param {File} file
   * @param {Query} query
   */
  open(file, query) {
    return importFile({ create: this.#create.bind(this) }, file, query);
  }

  /** Offers the columns only while the tree is the one made from the file. */
  refresh() {
    this.element.hidden = this.#columns.length < 2 || this.#last?.watchId !== this.#session.state?.watch_id;
  }

  /**
   * @param {File} file
   * @param {Query} asked
   */
  async #create(file, asked = {}) {
    const query = { ...asked, metric: asked.metric ?? (await metricOf(file, asked)) };
    const tree = await this.#session.create(file, query);
    this.#last = { file, query, watchId: tree.watch_id };
    const names = (tree.columns ?? []).filter(Boolean).map((name) => new Option(name, name));
    this.#columns.replaceChildren(new Option("Automatic", ""), ...names);
    this.#columns.value = String(asked.label_column ?? "");
    this.refresh();
    return tree;
  }
}
