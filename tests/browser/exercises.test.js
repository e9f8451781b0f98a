// The view of exercises, and its rendering of Markdown.
import assert from "node:assert/strict";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, press } from "./support.js";

browserTest("a pasted output gets its verdict, stays text and outlasts a reload", async ({ open }) => {
  const page = await open("exercises");
  await page.getByLabel("Exercise").selectOption("bst");
  await page.getByRole("heading", { name: "Removing" }).waitFor();
  await page.getByLabel("Input").fill("1\ninsert 4\n");
  const output = page.getByLabel("Your program's output");
  for (const [text, verdict] of [
    ["<img src=x onerror=alert(1)>", "✗"],
    ["inserted", "✓ Accepted"],
  ]) {
    await output.fill(text);
    assert.equal(await page.locator(".verdict").count(), 0, "an edit takes the old verdict away");
    await page.getByRole("button", { name: "Check" }).click();
    await page.getByRole("status").getByText(verdict).waitFor();
    assert.equal(await page.locator("main img").count(), 0);
  }
  await checkAccessibility(page);
  await page.reload();
  assert.equal(await output.inputValue(), "inserted");
});

browserTest("every statement keeps its words, shows no markup and fits a phone", async ({ open, url }) => {
  const read = async (path) => (await fetch(url + path)).json();
  const letters = (text) => text.replace(/[^a-z]/gi, "");
  const page = await open("exercises", { size: "phone" });
  for (const { name, title } of (await read("exercises")).exercises) {
    await page.getByLabel("Exercise").selectOption(name);
    await page.getByRole("heading", { name: title, exact: true }).waitFor();
    const shown = await page.locator(".prose").innerText();
    assert.equal(letters(shown), letters((await read(`exercises/${name}`)).statement));
    assert.doesNotMatch(shown, /`|\*\*\w|## \w|\|---/, name);
    await checkNoSidewaysScroll(page);
  }
});

browserTest("an interactive exercise says how to grade it, and offers no check", async ({ open }) => {
  const page = await open("exercises");
  await page.getByLabel("Exercise").selectOption({ label: "Minesweeper: a bot that plays (interactive)" });
  await page.getByText("puzzled-grade mines-bot").waitFor();
  assert.equal(await page.getByRole("button", { name: "Check" }).count(), 0);
  await checkAccessibility(page);
});

browserTest("an exercise has a link, and its boxes number their lines", async ({ open, url }) => {
  const page = await open("exercises/bst");
  await page.getByRole("heading", { name: "Removing" }).waitFor();
  const output = page.getByLabel("Your program's output");
  const gutter = page.locator(".gutter > span").last();
  await output.fill("a\n\nc");
  assert.equal(await gutter.getAttribute("data-lines"), "1\n2\n3");
  await output.evaluate((area) => {
    area.value = "line\n".repeat(500);
    area.dispatchEvent(new Event("input"));
    area.scrollTop = 300 * parseFloat(getComputedStyle(area).lineHeight);
  });
  await page.locator('[data-lines^="301"]').waitFor({ state: "attached" });

  await page.getByLabel("Exercise").selectOption("stack");
  await press(page, "Copy link");
  await page.getByText("Copied a link").first().waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${url}#exercises/stack`);
  await page.goto(`${url}#exercises/heap`);
  await page.getByText("no exercise named heap").first().waitFor();
});
