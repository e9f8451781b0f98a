// The view of the API.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { browserTest, checkAccessibility, checkNoSidewaysScroll } from "./support.js";

const PYYAML = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin.buffer), sys.stdout)";
const CONTRACT = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8");

browserTest("every route is listed and described, and a search finds one", async ({ open }) => {
  const page = await open("reference", { size: "phone", scheme: "dark" });
  const count = CONTRACT.match(/operationId:/g).length;
  await page.getByText(`${count} of ${count} routes`).waitFor();
  await page.getByLabel("Find a route").fill("POST bsts insert");
  await page.getByText(`1 of ${count} routes`).waitFor();
  await page.getByText("/bsts/{id}/insert").click();
  await page.getByRole("term").getByText("preorder").waitFor();
  await checkAccessibility(page);

  await page.getByLabel("Find a route").fill("");
  await page.locator(".operation").evaluateAll((entries) => entries.forEach((entry) => (entry.open = true)));
  await page.locator(".description").nth(count - 1).waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /undefined|\[object Object/);
  await checkNoSidewaysScroll(page);
});

browserTest("the routes that take a key say so", async ({ open }) => {
  const page = await open("reference");
  const { paths } = JSON.parse(execFileSync("/usr/bin/python3", ["-c", PYYAML], { input: CONTRACT }));
  const keyed = Object.entries(paths).flatMap(([path, item]) =>
    Object.values(item).filter(({ security }) => security?.length).map(() => path),
  );
  await page.getByLabel("Find a route").fill("api key");
  const listed = await page.locator(".operation:visible > summary code").allTextContents();
  assert.deepEqual(listed.sort(), keyed.sort());
  await page.getByText("/metrics", { exact: true }).click();
  await page.getByText(/Authorization: Bearer KEY.*--api-key-file/).waitFor();
});
