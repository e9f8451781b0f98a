// Clients generated from the served document compile without casts, and play every kind.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";

import { startServer } from "../browser/support.js";

const FOLDER = resolve(dirname(process.env.PUZZLED_BINARY ?? "build/puzzled"), "clients");
const CLIENTS = ["openapi_fetch", "hey_api", "orval"];

async function run(tool, flags) {
  await promisify(execFile)(resolve("node_modules/.bin", tool), flags.split(" "), { cwd: FOLDER })
    .catch(({ stdout, stderr }) => assert.fail(`${tool} failed:\n${stdout}${stderr}`));
}

const server = await startServer();
after(server.stop);
const baseUrl = server.url.slice(0, -1);

await rm(FOLDER, { recursive: true, force: true });
await mkdir(FOLDER, { recursive: true });
await cp("tests/clients", FOLDER, { recursive: true, filter: (path) => !path.endsWith(".js") });
const document = await fetch(`${baseUrl}/openapi.json?replies=json`);
await writeFile(`${FOLDER}/puzzled.json`, await document.text());
const orval = { input: "./puzzled.json", output: { target: "orval/client.ts", client: "fetch", baseUrl } };
await writeFile(`${FOLDER}/orval.config.mjs`, `export default ${JSON.stringify({ puzzled: orval })};`);
await writeFile(`${FOLDER}/package.json`, '{"type": "module"}');
const compilerOptions = {
  strict: true,
  skipLibCheck: true,
  module: "nodenext",
  moduleResolution: "nodenext",
  target: "es2022",
  types: ["node"],
};
const files = CLIENTS.map((name) => `${name}.mts`);
await writeFile(`${FOLDER}/tsconfig.json`, JSON.stringify({ compilerOptions, files }));
const heyApi = { input: "./puzzled.json", output: { path: "hey-api", importFileExtension: ".js" } };
await writeFile(`${FOLDER}/openapi-ts.config.mjs`, `export default ${JSON.stringify(heyApi)};`);

await Promise.all([
  run("openapi-typescript", "puzzled.json --output openapi-typescript.d.ts --default-non-nullable=false"),
  run("openapi-ts", "--file openapi-ts.config.mjs"),
  run("orval", "--config orval.config.mjs"),
]);
await run("tsc", "--project tsconfig.json");

for (const name of CLIENTS) {
  test(`${name} plays every kind`, async () => {
    const { play } = await import(`${FOLDER}/${name}.mjs`);
    assert.deepEqual(await play(baseUrl), {
      gameStatus: "won",
      refusedField: "rows",
      pathLength: 4,
      labelsInBox: ["inside"],
      bstCount: 1,
      checkersVersion: 1,
      entrants: 1,
    });
  });
}
