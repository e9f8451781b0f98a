// The quadtree view, played in a browser.
import assert from "node:assert/strict";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

import {
  browserTest,
  checkAccessibility,
  checkNoSidewaysScroll,
  drop,
  picture,
  press,
  touchScreen,
  watchLink,
} from "./support.js";

const ZIP_CODES = fileURLToPath(new URL("../../node_modules/vega-datasets/data/zipcodes.csv", import.meta.url));
const MARKUP = "<img src=x onerror=alert(1)>";
const TOWNS = "name,x,y\nSouthwest,0,0\nMiddle,50,50\nNear,53,54\nNortheast,100,100\n";

const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
const holds = (page, count) => says(page, new RegExp(`^${count} points? in `));
const labels = (page) => page.locator(".hits td:first-child").allTextContents();
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readText(await file.createReadStream());
}

async function openTree(open, options) {
  const page = await open("quadtrees", options);
  await holds(page, 200);
  await says(page, "in the circle");
  return page;
}

async function openTowns(open, options) {
  const page = await openTree(open, options);
  await drop(page, "towns.csv", TOWNS);
  await holds(page, 4);
  return page;
}

browserTest("a click on a dropped file finds the points around it, or the nearest", async ({ open }) => {
  const page = await openTowns(open);
  const before = await picture(page);
  await page.locator("canvas").click();
  await says(page, "2 hits in the circle");
  assert.deepEqual(await labels(page), ["Middle", "Near"]);
  assert.match(await page.locator("#curl").textContent(), /\/query\?x=.*trace=true/);
  assert.notEqual(await picture(page), before);

  await page.getByLabel("A click").selectOption("square");
  await says(page, "2 hits in the square");

  await page.getByLabel("A click").selectOption("nearest");
  await says(page, "4 points nearest");
  assert.deepEqual((await labels(page)).slice(0, 2), ["Middle", "Near"]);
  await checkAccessibility(page);
});

browserTest("dragging, the wheel and the arrows move the place that is queried", async ({ open }) => {
  const page = await openTowns(open);
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await page.mouse.move(x + width / 2 + height * 0.45, y + height * 0.05);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
  await says(page, "Click the picture");
  await page.keyboard.press("Enter");
  await says(page, "1 hit in");
  assert.deepEqual(await labels(page), ["Northeast"]);

  for (const key of ["0", "Enter"]) await page.keyboard.press(key);
  await says(page, "2 hits in");
  await page.mouse.wheel(0, -1000);
  await nextFrame(page);
  await page.keyboard.press("Enter");
  await says(page, "1 hit in");
  assert.deepEqual(await labels(page), ["Middle"]);
  for (const key of [...Array(8).fill("ArrowLeft"), "Enter"]) await page.keyboard.press(key);
  await says(page, "0 hits in");
});

browserTest("a pinch zooms by the spread of the fingers, about their middle, and is no tap", async ({ open }) => {
  const page = await openTowns(open, { size: "phone" });
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const middle = { x: Math.round(x + width * 0.6), y: Math.round(y + height * 0.4) };
  const fingers = (gap) => [-1, 1].map((side, id) => ({ id, x: middle.x + (side * gap) / 2, y: middle.y }));
  const touch = await touchScreen(page);
  const queries = [];
  page.on("request", (sent) => sent.url().includes("radius=") && queries.push(new URL(sent.url()).searchParams));
  const tap = () => Promise.all([page.waitForResponse(/radius=/), page.touchscreen.tap(middle.x, middle.y)]);

  await tap();
  await touch("touchStart", fingers(40));
  for (const gap of [80, 120, 160]) await touch("touchMove", fingers(gap));
  await touch("touchEnd");
  await tap();

  assert.equal(queries.length, 2);
  const [before, after] = queries.map((query) => Object.fromEntries(query));
  assert.equal(Math.round((10 * before.radius) / after.radius) / 10, 160 / 40);
  assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 0.5, `${queries[0]} became ${queries[1]}`);
});

browserTest("the news of a lost tree outlasts the first points of the new one", async ({ open, allow }) => {
  allow(404);
  const prepare = (blank) => blank.addInitScript(() => localStorage.setItem("puzzled.quadtrees", "gone"));
  const page = await openTree(open, { prepare });
  assert.match(await page.locator("#notice").textContent(), /no longer on the server/);
});

browserTest("a adds 50, r resets and q closes, for a watcher too and over a reload", async ({ open }) => {
  const page = await openTree(open);
  const watcher = await open(await watchLink(page));
  for (const key of "aaa") await page.keyboard.press(key);
  await holds(page, 350);
  await holds(watcher, 350);
  assert.ok(await watcher.getByRole("button", { name: "Add 50" }).isDisabled());
  await page.reload();
  await holds(page, 350);
  await page.keyboard.press("r");
  await holds(page, 0);
  await holds(watcher, 0);
  await page.keyboard.press("q");
  await says(page, "There is no tree");
  await press(page, "Dismiss"); // ends the offer to undo
  await says(watcher, "There is no tree");
  await page.getByRole("button", { name: "Start a new tree" }).click();
  await holds(page, 200);
});

browserTest("a label of markup stays text, on a phone in the dark", async ({ open }) => {
  const page = await openTree(open, { size: "phone", scheme: "dark" });
  const point = (coordinates, name) => ({
    type: "Feature",
    geometry: { type: "Point", coordinates },
    properties: { name },
  });
  const features = [point([0, 0], "a"), point([5, 5], MARKUP), point([10, 10], "b")];
  await drop(page, "places.geojson", JSON.stringify({ type: "FeatureCollection", features }));
  await holds(page, 3);
  await page.getByLabel("A click").selectOption("insert");
  await page.getByLabel("Label", { exact: true }).fill(`typed ${MARKUP}`);
  await page.locator("canvas").tap();
  await holds(page, 4);
  await page.getByLabel("A click").selectOption("circle");
  await page.locator("canvas").tap();
  await says(page, "2 hits in the circle");
  assert.deepEqual(await labels(page), [MARKUP, `typed ${MARKUP}`]);
  assert.equal(await page.locator("img").count(), 0);
  await checkNoSidewaysScroll(page);
  await checkAccessibility(page);
});

browserTest("a bad file keeps the tree, and 42,049 zip codes replace it", async ({ open, allow }) => {
  allow(422);
  const page = await openTree(open);
  await drop(page, "bad.csv", "x,y\n1,2\n3,north\n");
  await page.getByRole("dialog").getByText("line 3").waitFor();
  await press(page, "Cancel");
  await page.getByRole("alert").getByText("line 3").waitFor();
  await page.keyboard.press("a");
  await holds(page, 250);

  await page.getByLabel("Or drop").setInputFiles(ZIP_CODES);
  await holds(page, "42,049");
  await page.getByLabel("A click").selectOption("nearest");
  await page.locator("canvas").click();
  await says(page, "8 points nearest");
});

browserTest("a double click adds one point, and Close and New tree can be taken back", async ({ open }) => {
  const page = await openTowns(open);
  await page.getByLabel("A click").selectOption("insert");
  await page.locator("canvas").dblclick();
  await page.keyboard.press("a");
  await holds(page, 55);
  for (const [slip, result] of [["New tree", /^200 points/], ["Close", "There is no tree"]]) {
    await press(page, slip);
    await says(page, result);
    await page.locator("#notice").getByRole("button", { name: "Undo" }).click();
    await holds(page, 55);
  }
});

browserTest("latitudes open on the earth, with km, labels, a search by name, and files to save", async ({ open }) => {
  const prepare = (blank) =>
    blank.addInitScript(() => {
      globalThis.written = new Set();
      globalThis.CanvasRenderingContext2D.prototype.fillText = (text) => globalThis.written.add(text);
    });
  const page = await openTree(open, { prepare });
  await drop(page, "cities.csv", "name,code,lat,lon\nParis,PAR,48.856613,2.352222\nLondon,LON,51.507222,-0.1275\n");
  await says(page, /^2 points .* on the earth/);
  await page.waitForFunction(() => globalThis.written.has("London"));

  await page.getByLabel("Search by name").fill("paris");
  await press(page, "Find");
  await says(page, "1 point with “paris”");
  assert.deepEqual(await page.locator(".hits td").allTextContents(), ["Paris", "2.352222", "48.856613"]);
  const results = await saved(page, "Save the results as CSV");
  assert.match(results, /2\.352222,48\.856613/);
  assert.doesNotMatch(results, /London/);
  assert.equal(JSON.parse(await saved(page, "Save the points as GeoJSON")).features.length, 2);

  await page.locator("canvas").click();
  await says(page, /1 hit in the circle of radius [\d.]+ km/);
  await page.getByLabel("A click").selectOption("nearest");
  await page.getByRole("slider", { name: "Neighbours" }).fill("23");
  await page.getByText("23", { exact: true }).waitFor();
  await page.getByRole("cell", { name: /^34[34](\.\d+)? km$/ }).waitFor();
  await checkAccessibility(page);

  await page.getByLabel("Labels from").selectOption("code");
  await page.waitForFunction(() => globalThis.written.has("LON"));
  await says(page, "on the earth");
});

browserTest("the picture says when it holds only some of the points", async ({ open, url }) => {
  const post = async (path, body) => (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json();
  const tree = await post("quadtrees", { capacity: 1024 });
  for (const random of [100000, 500]) await post(`quadtrees/${tree.id}/insert`, { random });
  const page = await open(`quadtrees/${tree.watch_id}`);
  await says(page, "Only 100,000 of the 100,500 points here are drawn");
  await page.keyboard.type("+++");
  await page.getByText("are drawn").waitFor({ state: "detached" });
});
