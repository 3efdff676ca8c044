// Measures dist/ against the baseline page. docs/performance.md has the method.
// usage: node measure.js BASELINE_FOLDER
import { control, countDrawing, DIST, launch, PROJECTOR, ready, serve, until } from "../tests/support.js";
import { loadHourLongCapture } from "./capture.js";
import { megabytes, soak } from "./memory.js";
import { median, ROUNDS } from "./rounds.js";

const SOAK_MINUTES = Number(process.env.SOAK_MINUTES ?? 10);
const FRAMES = 50;
/** What each page opens. The long run starts near its end, when its graphs are full. */
const LINKS = { first: "", tenfold: "fps=40&fps2=300&step=0.01", longest: "duration=600&fps=1000&fps2=1000&at=590" };

/** Near ten million updates. Uneven frames and held keys make them pack worst. */
const LIMITS = [
  "scene=motion&fps=1000&fps2=1000&step=0.001&timescale=4.3",
  "scene=smooth&fps=1000&fps2=1000&step=0.005&rule.custom=double shown; void Update() { shown = random(); }",
  "scene=ship&fps=1000&fps2=1000&step=0.001&timescale=5.3&up=0&left=0",
];

const [browser, app, baseline] = await Promise.all([launch(), serve(DIST, { packs: true }), serve(process.argv[2], { packs: true })]);
const print = (name, ...figures) => console.log(`${name}:`, ...figures);

/** In a profile of its own, so that nothing is cached. */
async function open(server, link, prepare = async () => {}) {
  const page = await (await browser.newContext({ viewport: PROJECTOR, locale: "en-US" })).newPage();
  await countDrawing(page);
  await page.addInitScript(() => window.addEventListener("ready", () => (window.readyAt = performance.now())));
  await page.addInitScript(watchScripts);
  await prepare(page);
  await page.goto(link ? `${server.site}#${link}` : server.site);
  await ready(page);
  if (server === app) await page.locator("#results tbody tr").first().waitFor({ state: "attached", timeout: 120_000 });
  return page;
}

/** Keeps the longest time that a frame's script has held the page, once it is ready. */
function watchScripts() {
  const request = window.requestAnimationFrame;
  window.longest = 0;
  window.requestAnimationFrame = (work) =>
    request((time) => {
      const [start, wasReady] = [performance.now(), window.readyAt];
      work(time);
      if (wasReady) window.longest = Math.max(window.longest, performance.now() - start);
    });
}

async function strain(page) {
  const [seconds, longest] = await page.evaluate(() => [performance.now() / 1000, window.longest]);
  return `${await megabytes(page)} MB, done after ${seconds.toFixed(1)} s, longest frame ${longest.toFixed(0)} ms`;
}

/** The editor keeps the last good run beside the new one. */
async function editRule(page) {
  const results = () => page.locator("#results").textContent();
  const before = await results();
  await page.locator("textarea").fill("double shown; void Update() { shown = 2 * random(); }");
  await until(results, (now) => now !== before);
  return strain(page);
}

async function using(page, measure) {
  const result = await measure(page);
  await page.context().close();
  return result;
}

const drawFrames = (page, count) =>
  page.evaluate(async (wanted) => {
    for (const last = window.drawn + wanted; window.drawn < last; ) {
      await new Promise(requestAnimationFrame);
      document.querySelector("[aria-label=Replay]")?.click();
    }
  }, count);

/** Milliseconds for each drawn frame: of the main thread's tasks, and of the script among them. */
async function frameCost(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const drawn = () => page.evaluate(() => window.drawn);
  await drawFrames(page, FRAMES);
  const [before, drawnBefore] = [await read(), await drawn()];
  await drawFrames(page, 3 * FRAMES);
  const [after, drawnAfter] = [await read(), await drawn()];
  const frames = (drawnAfter - drawnBefore) / (await page.evaluate(clearsPerFrame));
  return ["TaskDuration", "ScriptDuration"].map((name) => (1000 * (after[name] - before[name])) / frames);
}

function clearsPerFrame() {
  const before = window.drawn;
  window.wasm_exports.frame();
  return window.drawn - before;
}

/** In KB: before the first frame, and after it. */
async function downloadSizes(page) {
  await page.waitForLoadState("networkidle");
  const sizes = await page.evaluate(() => {
    const all = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return [false, true].map((isLater) => all.filter(({ startTime }) => startTime >= window.readyAt - 1 === isLater).reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0));
  });
  return sizes.map((bytes) => Math.ceil(bytes / 1000));
}

/** A school's link, and a slow laptop. */
async function throttle(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    // The timer fires after the frame that paints it.
    const look = () => (document.querySelector("#picture:not([hidden])") ? setTimeout(() => (window.pictureAt = performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

/** `timestepLab.run` also reads the link and writes JSON, so this is an upper bound. */
function recomputeCost() {
  const once = (index) => window.timestepLab.run(`drag=${index % 50}/10`);
  Array.from({ length: 300 }, (_, index) => once(index));
  const start = performance.now();
  Array.from({ length: 500 }, (_, index) => once(index));
  return (performance.now() - start) / 500;
}

async function drawnWhilePaused(page) {
  await control(page, "play").waitFor();
  await page.waitForTimeout(500);
  const before = await page.evaluate(() => window.drawn);
  await page.waitForTimeout(2000);
  return (await page.evaluate(() => window.drawn)) - before;
}

const [[first, rest], [ofBaseline]] = [await using(await open(app, ""), downloadSizes), await using(await open(baseline, ""), downloadSizes)];
print("First load", `${first} KB, and ${rest} KB after the first frame (baseline ${ofBaseline} KB)`);
const times = {};
const note = (name, time) => (times[name] ??= []).push(time);
let largest = 0;
for (let round = 0; round < ROUNDS; round += 1) {
  for (const name of ["baseline", ...Object.keys(LINKS)]) {
    await using(await open(name === "baseline" ? baseline : app, LINKS[name] ?? ""), async (page) => {
      note(`${name} start`, await page.evaluate(() => window.readyAt));
      const [tasks, script] = await frameCost(page);
      note(name, tasks);
      note(`${name} script`, script);
      largest = Math.max(largest, await megabytes(page));
    });
  }
  for (const [name, server] of Object.entries({ app, baseline })) {
    const [picture, live] = await using(await open(server, "", throttle), (page) => page.evaluate(() => [window.pictureAt, window.readyAt]));
    note(`${name} picture`, picture);
    note(`${name} slow start`, live);
  }
  note("recompute", await using(await open(app, "play=0"), (page) => page.evaluate(recomputeCost)));
}
const ratio = (name, base) => `${(median(times[name]) / median(times[base])).toFixed(2)} × (${median(times[name]).toFixed(2)} ms against ${median(times[base]).toFixed(2)})`;
const both = (name, base) => `${ratio(`${name} script`, `${base} script`)}; whole main thread ${ratio(name, base)}`;
print("A picture of the first screen, on the slow link", `${median(times["app picture"]).toFixed(0)} ms`);
print("First live frame, against the baseline", `${ratio("first start", "baseline start")}; on the slow link ${ratio("app slow start", "baseline slow start")}`);
print("Script time of a frame, against the baseline", both("first", "baseline"));
print("Ten times the frames, against the first screen", both("tenfold", "first"));
print("600 s at 1000 FPS, against the first screen", both("longest", "first"));
print("Recomputing the first screen, against a drawn frame", `${ratio("recompute", "first")}; against its script ${ratio("recompute", "first script")}`);
print("Drawn in 2 s while paused", await using(await open(app, "play=0"), drawnWhilePaused));
print("Memory on the first screen", `${await using(await open(app, ""), megabytes)} MB`);
print("Memory at 600 s and 1000 FPS", `${largest} MB`);
for (const link of LIMITS) print(`Near 10 million updates (${link})`, await using(await open(app, `${link}&duration=600&jitter=0.9&play=0`), strain));
print("The second of them, while its rule is edited", await using(await open(app, `${LIMITS[1]}&duration=600&jitter=0.9&play=0&view=editor&lane=custom`), editRule));
print("An hour's capture at 240 FPS", await using(await open(app, "play=0"), (page) => loadHourLongCapture(page, strain)));
if (SOAK_MINUTES > 0) print("Memory after each minute of random input", `${(await using(await open(app, ""), (page) => soak(page, SOAK_MINUTES))).join(", ")} MB`);
await browser.close();
[app, baseline].forEach((server) => server.close());
