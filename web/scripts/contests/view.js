// Contests: #contests makes or joins one, #contests/WATCH_ID is its page, and #contests/WATCH_ID/CODE an invitation.
import { showHome } from "./home.js";
import { ContestPage } from "./page.js";

/** @param {import("../client/session.js").Context} context */
export function mount(context) {
  return context.watchId ? new ContestPage(context).start() : showHome(context.root);
}
