// The quadtree view: keeps the picture and the answer to the last click in step with the session.
import { Session } from "../client/session.js";
import { button, h, titleRow } from "../shared/dom.js";
import { bindKeys } from "../shared/keys.js";
import { counted, withCommas } from "../shared/numbers.js";
import { coalesced } from "../shared/timing.js";
import { AnswerCard } from "./answer.js";
import { keyButton, legend, nameForm, newTreeCard, toolCard } from "./controls.js";
import { METRES_TO_A_DEGREE } from "./earth.js";
import { Importer, saveButtons } from "./files.js";
import { followKeys, followPointers } from "./gestures.js";
import { Picture } from "./picture.js";
import { PAGE } from "./tree.js";

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {import("./tree.js").Answer} Answer */
/** @typedef {import("./tree.js").Search} Search */
/** @typedef {import("./tree.js").Tree} Tree */

const FIRST_POINTS = 200;
const ADDED_POINTS = 50;
const BOUNDS = [0, 0, 180, 100];
/** Of a large tree only the visible part is fetched, this long after the last pan or zoom. */
const SETTLE_MILLISECONDS = 250;
/** @type {Answer} */
const NOTHING = { points: [] };

/** @param {Search} search */
const routeOf = (search) => (search.k ? "/nearest" : "/query");

/**
 * Says what the picture leaves out of the part in view.
 * @param {Required<Answer>} shown
 */
function omissions({ points, nodes, total }) {
  const advice = "Zoom in to see all of a part.";
  if (total > points.length) {
    return `Only ${withCommas(points.length)} of the ${withCommas(total)} points here are drawn. ${advice}`;
  }
  return nodes.length === PAGE ? `Only the first ${withCommas(PAGE)} nodes are drawn. ${advice}` : "";
}

class QuadtreeView {
  /** @type {Search | null} */
  #search = null;
  /** Whether the next query comes from the user, and so is shown as a curl command. */
  #isAsked = false;
  #isPartial = false;
  /** Whether the picture is to be fitted to the points, once they are loaded. */
  #isNew = false;
  #watchId = "";
  #settling = 0;
  #size = h("p", { role: "status", class: "size" });
  #omitted = h("p", { role: "status", class: "cut" });
  #savePoints = saveButtons("points", () => ({ path: this.#path }));
  #answer = new AnswerCard(
    saveButtons("results", () => ({ path: this.#path + routeOf(this.#search ?? {}), query: { ...this.#search } })),
    (point) => this.#frame([point]),
  );
  #tools = toolCard(() => this.#query(this.#search));
  #refreshTree = coalesced(() => this.#loadTree());
  #refreshAnswer = coalesced(() => this.#loadAnswer());
  #restart = button("Start a new tree", () => this.#create(null, {}), { class: "primary", hidden: true });
  /** @type {Session<Tree>} */
  #session;
  #picture;
  #actions;
  #importer;

  /** @param {import("../client/session.js").Context} context */
  constructor(context) {
    this.#picture = new Picture(context.signal);
    this.#session = new Session(context, (tree) => this.#show(tree));
    this.#importer = new Importer(this.#session);
    this.#actions = [
      this.#buttonWithKey(`Add ${ADDED_POINTS}`, "a", () => this.#session.act("insert", { random: ADDED_POINTS })),
      this.#buttonWithKey("Undo", "u", () => this.#session.act("undo")),
      this.#buttonWithKey("Reset", "r", () => this.#session.act("reset")),
      this.#buttonWithKey("Close", "q", () => this.#session.close()),
    ];
    const listeners = { choose: this.#choose.bind(this), moved: () => this.#moved() };
    followPointers(this.#picture, listeners);
    followKeys(this.#picture, listeners);
    context.signal.addEventListener("abort", () => clearTimeout(this.#settling));
    this.#layOut();
  }

  async start() {
    const tree = await this.#session.start({ bounds: BOUNDS });
    if (tree.version === 0 && tree.count === 0 && !this.#session.isWatcher) await this.#addRandomPoints();
  }

  get #path() {
    return `quadtrees/${this.#watchId}`;
  }

  #layOut() {
    const { root } = this.#session.context;
    const { isWatcher } = this.#session;
    const zooms = [
      this.#buttonWithKey("In", "+", () => this.#zoom(2), "="),
      this.#buttonWithKey("Out", "-", () => this.#zoom(1 / 2)),
      this.#buttonWithKey("Fit", "0", () => this.#zoom(null)),
    ];
    const bar = [this.#actions, zooms].map((buttons) => h("div", { class: "row" }, ...buttons));
    const stage = h(
      "section",
      { class: "card stack" },
      h("div", { class: "row bar" }, ...bar),
      h("div", { class: "stage" }, this.#picture.canvas, this.#omitted, this.#restart),
      h("div", { class: "row bar" }, this.#size, this.#savePoints),
      legend(),
    );
    const maker = !isWatcher && newTreeCard(root, this.#create.bind(this), this.#importer.element);
    this.#tools.element.append(nameForm((label) => this.#ask({ label })));
    const side = h("div", { class: "stack" }, this.#tools.element, this.#answer.element, maker);
    if (isWatcher) this.#tools.tool.querySelector("[value=insert]")?.remove();
    root.append(
      titleRow("Quadtrees", this.#session.shareControl()),
      h("div", { class: "split" }, stage, side),
    );
  }

  /**
   * @param {string} label
   * @param {string} key
   * @param {() => unknown} action
   * @param {string} alias another key for it
   */
  #buttonWithKey(label, key, action, alias = key) {
    const element = keyButton(label, key, action);
    const press = () => element.click();
    bindKeys({ [key]: press, [alias]: press }, this.#session.context.signal);
    return element;
  }

  /**
   * @param {File | null} file
   * @param {Record<string, string | number>} settings
   */
  async #create(file, settings) {
    if (file) {
      await this.#importer.open(file, settings);
    } else {
      await this.#session.create({ bounds: BOUNDS, ...settings });
      await this.#addRandomPoints();
    }
  }

  /** Adds points to a new tree, so that its picture is not empty. */
  async #addRandomPoints() {
    await this.#session.act("insert", { random: FIRST_POINTS }, true);
    this.#query(this.#picture.camera.centre);
  }

  /** @param {Tree | null} tree */
  #show(tree) {
    for (const action of this.#actions) action.disabled = !tree || this.#session.isWatcher;
    this.#restart.hidden = tree !== null || this.#session.isWatcher;
    this.#savePoints.hidden = !tree;
    this.#importer.refresh();
    if (tree?.watch_id !== this.#watchId) {
      this.#watchId = tree?.watch_id ?? "";
      this.#search = null;
      this.#size.textContent = tree ? "Loading the tree…" : "There is no tree now.";
      this.#omitted.textContent = "";
      this.#isNew = this.#picture.isEarth = tree?.metric === "earth";
      this.#tools.fitMetric(this.#picture.isEarth);
      this.#picture.camera.fit(tree?.bounds);
      this.#picture.showTree(NOTHING);
      this.#showAnswer(null, NOTHING);
    }
    this.#refreshTree();
    this.#refreshAnswer();
  }

  async #loadTree() {
    const [session, picture] = [this.#session, this.#picture];
    const tree = session.state;
    if (!tree) return;
    /** @type {(route: string, query?: import("../client/api.js").Query) => Promise<Required<Answer>>} */
    const read = (route, query) => session.read(route, { limit: PAGE, ...query }, true);
    const { total } = await read("/nodes", { limit: 1 });
    if (tree.watch_id !== this.#watchId) return;
    this.#isPartial = Math.max(total, tree.count) > PAGE;
    const shown = await read("/query", { trace: true, box: this.#isPartial ? picture.camera.visibleBounds : undefined });
    if (tree.watch_id !== this.#watchId) return;
    picture.showTree(shown);
    if (this.#isNew) picture.fit();
    this.#isNew = false;
    this.#omitted.textContent = omissions(shown);
    const place = picture.isEarth ? ", on the earth" : "";
    this.#size.textContent = `${counted(tree.count, "point")} in ${counted(total, "node")}${place}.`;
  }

  async #loadAnswer() {
    const [search, watchId, isQuiet] = [this.#search, this.#watchId, !this.#isAsked];
    if (!search) return;
    this.#isAsked = false;
    const extras = search.k ? {} : { trace: !search.label, limit: PAGE };
    const answer = await this.#session.read(routeOf(search), { ...search, ...extras }, isQuiet);
    if (watchId !== this.#watchId) return;
    this.#showAnswer(search, answer);
    if (search.label && !isQuiet && answer.total > 0) this.#frame(answer.points);
  }

  /**
   * @param {Search | null} search
   * @param {Answer} answer
   */
  #showAnswer(search, answer) {
    this.#picture.showAnswer(search, answer);
    this.#answer.show(search, answer, this.#picture.isEarth);
  }

  /**
   * @param {Point} pixel
   * @param {boolean} [isRepeat] the second click of a double click
   */
  #choose(pixel, isRepeat) {
    const { camera, isEarth } = this.#picture;
    const { x, y } = camera.toPlane(pixel);
    const place = { x: camera.round(x), y: camera.round(y) };
    if (this.#tools.tool.value !== "insert") return this.#query(isEarth ? camera.within(place) : place);
    return isRepeat || this.#session.act("insert", { ...place, label: this.#tools.label.value || undefined });
  }

  /** @param {Partial<Point> | null} place */
  #query(place) {
    const { camera, isEarth } = this.#picture;
    const { tool, radius, neighbours } = this.#tools;
    if (place?.x === undefined || tool.value === "insert") return;
    const units = ((radius.valueAsNumber / 100) * Math.min(camera.width, camera.height)) / camera.scale;
    const length = isEarth ? Number((units * METRES_TO_A_DEGREE).toPrecision(3)) : camera.round(units);
    const reach = tool.value === "nearest" ? { k: neighbours.valueAsNumber } : { shape: tool.value, radius: length };
    this.#ask({ x: place.x, y: place.y, ...reach });
  }

  /** @param {Search} search */
  #ask(search) {
    if (!this.#session.state) return;
    this.#search = search;
    this.#isAsked = true;
    this.#refreshAnswer();
  }

  /** @param {Point[]} points */
  #frame(points) {
    this.#picture.camera.frame(points);
    this.#picture.canvas.scrollIntoView({ block: "nearest" });
    this.#moved();
  }

  /** @param {number | null} factor null for the whole tree */
  #zoom(factor) {
    const { camera, cursor, isEarth } = this.#picture;
    if (factor) camera.zoomBy(factor, cursor ?? camera.middle);
    else if (this.#isPartial) camera.fit();
    else this.#picture.fit();
    this.#isNew = !factor && isEarth && this.#isPartial;
    this.#moved();
  }

  #moved() {
    this.#picture.redraw();
    clearTimeout(this.#settling);
    if (!this.#isPartial) return;
    this.#settling = window.setTimeout(this.#refreshTree, SETTLE_MILLISECONDS);
  }
}

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return new QuadtreeView(context).start();
}
