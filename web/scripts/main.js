// Shows the view that the address names: #mines, or #mines/WATCH_ID to watch someone's game.
import { ApiError } from "./client/api.js";
import { showError } from "./client/errors.js";
import { h } from "./shared/dom.js";
import { byId, clearNotice, copy, withProgress } from "./shared/frame.js";

/** A view is scripts/NAME/view.js, which exports `mount`, and styles/NAME.css. */
const VIEWS = new Map([
  ["mines", "Minesweeper"],
  ["mazes", "Mazes"],
  ["checkers", "Checkers"],
  ["contests", "Contests"],
  ["quadtrees", "Quadtrees"],
  ["bsts", "Search trees"],
  ["checkerboard", "Checkerboard"],
  ["exercises", "Exercises"],
  ["reference", "API"],
]);

// Made once, so that the link that was followed keeps the keyboard's focus.
const links = [...VIEWS].map(([view, title]) => h("a", { href: `#${view}` }, title));

let leaving = new AbortController();

/** @param {string} view */
function loadStyle(view) {
  const href = `styles/${view}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return undefined;
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}

/** @param {string} view */
function loadScript(view) {
  // A browser remembers a failed import, so only a reload can try again.
  return import(`./${view}/view.js`).catch(() => {
    throw new ApiError("This view could not be loaded. Check the connection, and reload.", "offline");
  });
}

async function showView() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name, ...path] = location.hash.slice(1).split("/");
  const view = VIEWS.has(name) ? name : "mines";
  for (const link of links) {
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
  document.title = `${VIEWS.get(view)} · puzzled`;
  clearNotice();
  const [module] = await withProgress(Promise.all([loadScript(view), loadStyle(view)]));
  if (!signal.aborted) {
    const root = h("div", { class: view });
    const hadFocus = byId("view").contains(document.activeElement);
    byId("view").replaceChildren(root);
    if (hadFocus) links.find((link) => link.ariaCurrent)?.focus();
    await module.mount({ root, view, path, watchId: path[0] ?? "", signal });
  }
}

// Views do not catch error replies. They arrive here, and are shown to the user.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof ApiError) {
    event.preventDefault();
    showError(event.reason);
  }
});
byId("views").append(...links);
addEventListener("hashchange", showView);
byId("copy-curl").addEventListener("click", () => copy(byId("curl").textContent ?? "", "the command"));
showView();
