// The view of the checkerboard.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { browserTest, checkAccessibility, checkNoSidewaysScroll, press } from "./support.js";

browserTest("the download is the server's picture of the settings, which outlast a reload", async ({ open, url }) => {
  const page = await open("checkerboard");
  await page.getByRole("button", { name: "Classic" }).click();
  await page.getByLabel("Width").fill("300");
  await page.getByLabel("Size").fill("10");
  await page.getByAltText("10 by 10").waitFor();
  await page.reload();
  await page.getByAltText("10 by 10").evaluate((image) => image.decode());
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download SVG").click()]);
  const colours = "light=%23ff0000&dark=%23000000&top=%23ffff00&bottom=%23008000";
  const expected = await fetch(`${url}checkerboard.svg?size=10&width=300&${colours}`);
  assert.equal(await readFile(await download.path(), "utf8"), await expected.text());
  await checkAccessibility(page);
});

browserTest("an odd size is refused by its field, and the download is never the board before", async (tools) => {
  tools.allow(422);
  const page = await tools.open("checkerboard", { size: "phone" });
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.getByAltText("8 by 8").waitFor();
  await page.getByLabel("Size").fill("7");
  await press(page, "Download SVG");
  await page.locator("form").getByRole("alert").getByText(/^Size .*even/).waitFor();
  assert.ok(await page.getByAltText("8 by 8").isVisible());
  await checkNoSidewaysScroll(page);

  await page.getByLabel("Size").fill("4");
  await Promise.all([page.waitForEvent("download"), page.getByText("Download SVG").dispatchEvent("click")]);
  const colours = "light=%23f0d9b5&dark=%239a6a43&top=%2326160d&bottom=%23fffaf0";
  const expected = await fetch(`${tools.url}checkerboard.svg?size=4&width=600&${colours}`);
  assert.equal(await readFile(await downloads[0].path(), "utf8"), await expected.text());
  assert.equal(await page.locator(".field-error, [aria-invalid]").count(), 0);
});
