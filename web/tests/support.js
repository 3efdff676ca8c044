// A browser, servers on loopback, and ways to wait for the app.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));
export const BINARY = process.env.TIMESTEP_LAB ?? fileURLToPath(new URL("../../target/debug/timestep-lab", import.meta.url));
export const PROJECTOR = { width: 1280, height: 720 };
export const EMBED = { width: 834, height: 504 };
export const PHONE = { width: 390, height: 844 };
/** Only a failing test waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
/** Not the root, so that every test also shows that the site works from a subfolder. */
const FOLDER = "/courses/games/lab/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css", ".svg": "image/svg+xml" };

export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-quic", ...args],
  });
}

/** Serves `dist/`, and whatever a test puts in `pages`. `packs` has it gzip them, as a real host does. */
export async function serve(folder = DIST, { packs = false } = {}) {
  const packed = new Map();
  const read = (file) => (packs ? (packed.get(file) ?? packed.set(file, gzipSync(readFileSync(file))).get(file)) : readFileSync(file));
  const encoding = packs ? { "content-encoding": "gzip" } : {};
  const pages = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.startsWith(FOLDER) && join(folder, path.slice(FOLDER.length) || "index.html");
    if (pages.has(path)) response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(pages.get(path));
    else if (file && existsSync(file)) response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain", ...encoding }).end(read(file));
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { origin, site: origin + FOLDER, pages, close: () => server.close().closeAllConnections() };
}

/** For a file of tests: a browser, a server for the site, and another origin for the pages that embed it. */
export function useLab() {
  const lab = {
    /** A page that fails its test on any uncaught error, and closes with it. */
    async newPage(test, options = {}) {
      const context = await lab.browser.newContext({ viewport: PROJECTOR, locale: "en-US", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return page;
    },
    async openHost(test, body, options = {}, prepare = async () => {}) {
      const page = await lab.newPage(test, options);
      await prepare(page);
      const head = '<!doctype html><html lang="en"><title>Course</title><meta name="viewport" content="width=device-width">';
      lab.host.pages.set("/", `${head}<body style="margin:0">${body}`);
      await page.goto(lab.host.origin);
      return page;
    },
    async open(test, link = "", options = {}) {
      const page = await lab.newPage(test, options);
      await page.goto(`${lab.server.site}#${link}`);
      await ready(page);
      return page;
    },
  };
  before(async () => ([lab.browser, lab.server, lab.host] = await Promise.all([launch(), serve(), serve()])));
  after(async () => {
    await lab.browser.close();
    lab.server.close();
    lab.host.close();
  });
  return lab;
}

export const ready = (page) => page.waitForSelector("html[data-state=ready]", { state: "attached" });
export const control = (page, id) => page.locator(`[data-control="${id}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for playback to reach the end. */
export const finished = (page) => button(page, "Replay").waitFor();

/** Waits until `read` gives something that passes `check`, and returns that. */
export async function until(read, check, what = String(check)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await read();
    if (check(value)) return value;
    assert.ok(Date.now() < deadline, `never saw ${what}; last saw ${JSON.stringify(value)?.slice(0, 300)}`);
    await new Promise((again) => setTimeout(again, 25));
  }
}

export async function linkValue(page, key) {
  return new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)).get(key);
}

export const linkBecomes = (page, key, value) => until(() => linkValue(page, key), (found) => found === value, `${key}=${value}`);

/** The results as a screen reader gets them, with plain spaces and signs. */
export async function results(page) {
  const rows = await page.locator("#results tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return rows.map((row) => row.map((cell) => cell.replaceAll("\u00a0", " ").replaceAll("−", "-")));
}

/** A point on a slider's track, from 0 at its left end to 1 at its right. */
export async function onSlider(page, id, share) {
  const box = await control(page, id).boundingBox();
  return [box.x + 11 + (box.width - 22) * share, box.y + Math.min(32, box.height / 2 + 8)];
}

export async function picture(page, clip) {
  return PNG.sync.read(await page.screenshot({ clip }));
}

/** How many pixels differ visibly. Glyphs come out a shade apart, by where they lie in the font atlas. */
export function changedPixels(a, b) {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 12)) count += 1;
  }
  return count;
}

/** The x of every pixel that has a colour, give or take a little. */
export function columnsOfColour({ width, data }, hex) {
  const wanted = [hex >> 16, (hex >> 8) & 255, hex & 255];
  const found = [];
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.every((channel, index) => Math.abs(data[at + index] - channel) <= 6)) found.push((at / 4) % width);
  }
  return found;
}

/** The light theme's colours for per frame, delta time, fixed step and exact. */
export const LANE_COLOURS = [0xbc3f0b, 0x0b68b4, 0x047552, 0x8b3a9e];

/** Under the stage, each lane's colour must fill a fair part of its own quarter of the picture, and no other. */
export function hasFourPanels({ width, data }) {
  const height = data.length / 4 / width;
  const image = { width, data: data.subarray(Math.ceil(height * 0.62) * width * 4) };
  return LANE_COLOURS.every((colour, lane) => {
    const columns = columnsOfColour(image, colour);
    return columns.length > 100 && columns.every((x) => Math.floor((4 * x) / image.width) === lane);
  });
}

export const runBinary = (...words) => execFileSync(BINARY, words, { encoding: "utf8", stdio: "pipe" });
export const commandLine = (link) => JSON.parse(runBinary("run", link, "--format", "json"));

/** Counts what the app draws, in every frame of the page. Call before it loads. */
export function countDrawing(page) {
  return page.addInitScript(() => {
    window.drawn = 0;
    const prototype = WebGLRenderingContext.prototype;
    const clear = prototype.clear;
    let last;
    // A frame clears more than once, but all within one task.
    prototype.clear = function (mask) {
      last ??= Promise.resolve((window.drawn += 1)).then(() => (last = undefined));
      clear.call(this, mask);
    };
  });
}

/** Waits until the page has shown many frames in a row and the app in `frame` has drawn in none of them. */
export function stopsDrawing(page, frame = page) {
  const drawnMeanwhile = async () => {
    const before = await frame.evaluate(() => window.drawn);
    await page.evaluate(async () => {
      for (let shown = 0; shown < 40; shown += 1) await new Promise(requestAnimationFrame);
    });
    assert.ok(before > 0);
    return (await frame.evaluate(() => window.drawn)) - before;
  };
  return until(drawnMeanwhile, (count) => count === 0);
}

/** A real finger, along these points. */
export async function swipe(page, points) {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export function line([x0, y0], [x1, y1], steps = 8) {
  return Array.from({ length: steps + 1 }, (_, step) => [x0 + ((x1 - x0) * step) / steps, y0 + ((y1 - y0) * step) / steps]);
}

/** The frame of an `<iframe>` or a `<timestep-lab>`, once its app has drawn. */
export async function readyFrame(element) {
  const frame = await (await element.elementHandle()).contentFrame();
  await ready(frame);
  return frame;
}

/** As when files are dragged in from the desktop. Each is a name and a text. */
export async function dropFiles(page, files) {
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of all) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("#app", "drop", { dataTransfer });
}

export const dropFile = (page, name, text) => dropFiles(page, [[name, text]]);

export const says = (page, pattern) => until(() => control(page, "lesson-words").textContent(), (words) => pattern.test(words.replaceAll("\u00a0", " ")), String(pattern));

export async function type(page, id, text) {
  await control(page, id).click();
  await page.keyboard.type(text);
}

export async function saved(page, ...ids) {
  const download = page.waitForEvent("download");
  for (const id of ids) await control(page, id).click();
  return readFileSync(await (await download).path());
}

export async function assertNoViolations(page, what) {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core") });
  const { violations, passes } = await page.evaluate(() => window.axe.run({ iframes: false, rules: { "target-size": { enabled: true } } }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${what}: ${id} ${node.html}`)), []);
  assert.ok(passes.length > 10);
}
