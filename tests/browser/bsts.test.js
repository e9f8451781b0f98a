// The view of search trees.
import assert from "node:assert/strict";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, press, watchLink } from "./support.js";

async function operate(page, verb, value, outcome) {
  await page.getByLabel("Value").fill(String(value));
  await press(page, verb);
  await page.getByText(`${value} ${outcome}`).waitFor();
}

browserTest("each operation shows its path, and a watcher and a reload see the change", async ({ open }) => {
  const page = await open("bsts");
  await page.getByText("Nodes: 15").waitFor();
  const watcher = await open(await watchLink(page), { size: "phone", scheme: "dark" });
  await page.getByLabel("Value").fill("40");
  await page.keyboard.press("Enter");
  await page.getByText("40 was inserted").waitFor();
  const steps = await page.getByRole("listitem").allTextContents();
  assert.deepEqual(steps, ["40 < 50: go left", "40 > 25: go right", "40 > 37: go right", "40 < 43: go left"]);
  assert.equal(await page.locator("line.taken").count(), 4);
  await checkAccessibility(page);

  await watcher.getByText("Nodes: 16").waitFor();
  assert.ok(await watcher.getByRole("button", { name: "Insert" }).isDisabled());
  await operate(watcher, "Find", 40, "was found");
  await checkNoSidewaysScroll(watcher);

  await operate(page, "Remove", 50, "was removed");
  await operate(page, "Find", 50, "is not in the tree");
  await page.reload();
  await page.getByRole("img", { name: "56 at its root" }).waitFor();
});

browserTest("a list builds a tree, however high, and a bad list changes nothing", async ({ open }) => {
  const page = await open("bsts");
  const list = page.getByLabel("Your own list");
  await list.fill("3, <img>");
  await list.press("Enter");
  await page.getByText("“<img>” is not a whole number").waitFor();
  await page.getByText("Nodes: 15").waitFor();
  await list.fill(Array.from({ length: 10000 }, (_, value) => value).join(" "));
  await list.press("Enter");
  await page.getByText("Height: 10000").waitFor();
  assert.equal(await page.locator(".node").count(), 10000);
});
