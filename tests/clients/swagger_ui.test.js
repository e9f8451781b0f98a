// Swagger UI finds the server below a proxy's prefix, and a first try reads the present.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { after } from "node:test";

import { browserTest } from "../browser/support.js";

const PREFIX = "/games/";
const bundle = await readFile("node_modules/swagger-ui-dist/swagger-ui-bundle.js");
const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><div id="app"></div>
  <script src="/bundle.js"></script>
  <script>
    const url = "${PREFIX}" + new URLSearchParams(location.search).get("document");
    window.ui = SwaggerUIBundle({ url, dom_id: "#app", validatorUrl: null, tryItOutEnabled: true, filter: "bsts" });
  </script>`;

/** Serves Swagger UI, and passes what is below PREFIX on to `target`. Gives its origin. */
async function startProxy(target) {
  const proxy = createServer((asked, reply) => {
    if (!asked.url.startsWith(PREFIX)) return reply.end(asked.url === "/bundle.js" ? bundle : PAGE);
    const passed = request(target + asked.url.slice(PREFIX.length), { method: asked.method }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  after(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

for (const document of ["openapi.yaml", "openapi.json?replies=json"]) {
  browserTest(`a first try in Swagger UI on ${document} reads the present`, async ({ open, url }) => {
    const { id } = await (await fetch(`${url}bsts`, { method: "POST" })).json();
    await fetch(`${url}bsts/${id}/insert`, { method: "POST", body: "value=6" });
    const origin = await startProxy(url);
    const page = await open(`${origin}/?${new URLSearchParams({ document })}`);

    const operation = page.locator("#operations-bsts-getBst");
    await operation.locator(".opblock-summary-control").click();
    await operation.getByPlaceholder("id", { exact: true }).fill(id);
    // The form takes in a typed value only after a pause.
    await page.waitForFunction((typed) => JSON.stringify(globalThis.ui.getState().get("spec").get("meta") ?? "").includes(typed), id);
    const replied = page.waitForResponse(/\/bsts\//);
    await operation.getByRole("button", { name: "Execute" }).click();

    const reply = await replied;
    assert.equal(reply.url(), `${origin}${PREFIX}bsts/${id}?brief=false`);
    assert.equal((await reply.json()).version, 1);
  });
}
