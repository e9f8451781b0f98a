// Reads a session's whole history, which the server gives a page at a time.

/**
 * @param {import("./session.js").Session<any>} session
 * @returns {Promise<any[]>} the entries, oldest first
 */
export async function wholeHistory(session) {
  const entries = [];
  /** @type {number | undefined} */
  let after;
  do {
    const page = await session.read("/history", { after }, true);
    entries.push(...page.entries);
    after = page.next ?? undefined;
  } while (after !== undefined);
  return entries;
}
