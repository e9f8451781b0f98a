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

async function build(page, text) {
  await page.getByLabel("Your own list").fill(text);
  await press(page, "Build");
}

const drawn = (page) => page.locator(".node").evaluateAll((nodes) => nodes.map((node) => Number(node.dataset.value)));

browserTest("a comma groups digits or parts numbers, and a list that could mean both is refused", async ({ open }) => {
  const page = await open("bsts");
  for (const [text, values] of [["1,000, 2,500", [1000, 2500]], ["100,200,300", [100, 200, 300]]]) {
    await build(page, text);
    await page.getByText(`Nodes: ${values.length} `).waitFor();
    assert.deepEqual(await drawn(page), values);
  }
  for (const [text, refusal] of [["1,500, 7", "may be one number or several"], ["1,000,2,500", "a part of a number"]]) {
    await build(page, text);
    await page.getByText(refusal).first().waitFor();
  }
  assert.deepEqual(await drawn(page), [100, 200, 300]);
});

browserTest("Remove acts once and names the successor, a preset can be undone, and a tall tree fits", async ({ open }) => {
  const page = await open("bsts");
  await page.getByText("Nodes: 15").waitFor();
  await page.getByLabel("Value").fill("25");
  const removals = [];
  page.on("request", (sent) => sent.url().endsWith("/remove") && removals.push(sent));
  await page.getByRole("button", { name: "Remove" }).dblclick();
  await page.getByText("its successor, 31, took its place").waitFor();
  assert.equal(await page.locator(".successor").getAttribute("data-value"), "31");
  for (const value of [37, 6, 12]) {
    await operate(page, "Remove", value, "was removed");
    assert.equal(await page.getByText("successor").count(), 0, `${value} had fewer than two children`);
  }
  assert.equal(removals.length, 4);

  await press(page, "Sorted");
  await page.getByText("Nodes: 7 ").waitFor();
  await page.locator("#notice").getByRole("button", { name: "Undo" }).click();
  await page.getByText("Nodes: 11 ").waitFor();

  await build(page, Array.from({ length: 30 }, (_, value) => value).join(" "));
  await page.getByText("Height: 30").waitFor();
  const overflow = () => page.locator(".picture").evaluate((frame) => frame.scrollHeight - frame.clientHeight);
  assert.equal(await overflow(), 0);
  await page.getByLabel("Enlarge").check();
  assert.ok((await overflow()) > 0);
});
