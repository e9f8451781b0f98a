// The view of the API, and its reader of YAML, which PyYAML holds to account.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { readYaml } from "../../web/scripts/reference/yaml.js";
import { browserTest, checkAccessibility, checkNoSidewaysScroll } from "./support.js";

const CONTRACT = readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8");

function readWithPyYaml(input) {
  const program = "import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin.buffer), sys.stdout)";
  return JSON.parse(execFileSync("/usr/bin/python3", ["-c", program], { input }));
}

test("openapi.yaml reads as PyYAML reads it, with either line end", () => {
  const expected = readWithPyYaml(CONTRACT);
  assert.deepEqual(readYaml(CONTRACT), expected);
  assert.deepEqual(readYaml(CONTRACT.replaceAll("\n", "\r\n")), expected);
});

test("YAML that the reader cannot follow is refused", () => {
  for (const text of ["a: [1, 2", "a: {b}", "a: *other", "a: 1\nb"]) {
    assert.throws(() => readYaml(text), SyntaxError, text);
  }
});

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
  const keyed = Object.entries(readYaml(CONTRACT).paths).flatMap(([path, item]) =>
    Object.values(item).filter(({ security }) => security?.length).map(() => path),
  );
  await page.getByLabel("Find a route").fill("api key");
  const listed = await page.locator(".operation:visible > summary code").allTextContents();
  assert.deepEqual(listed.sort(), keyed.sort());
  await page.getByText("/metrics", { exact: true }).click();
  await page.getByText(/Authorization: Bearer KEY.*--api-key-file/).waitFor();
});
