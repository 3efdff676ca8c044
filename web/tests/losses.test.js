// Nothing that the user made is lost, with the browser's real history, storage and network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, control, linkBecomes, linkValue, onSlider, ready, readyFrame, until, useLab } from "./support.js";

const lab = useLab();
const MINE = "double x; void Update() { x += 7 * dt; }";

const entries = (page) => page.evaluate(() => history.length);
const said = (element) => element.getAttribute("aria-label") ?? element.textContent;
const shows = (page, id, pattern) => until(() => control(page, id).evaluate(said), (words) => pattern.test(words), String(pattern));

async function click(page, ...ids) {
  for (const id of ids) await control(page, id).click();
}

async function type(page, id, text) {
  await control(page, id).click();
  await page.keyboard.type(text);
}

test("Back undoes a scene and a lesson, and a slider's drag is no entry", async (t) => {
  const page = await lab.open(t, "play=0");
  const before = await entries(page);
  await page.mouse.move(...(await onSlider(page, "fps", 0.2)));
  await page.mouse.down();
  await page.mouse.move(...(await onSlider(page, "fps", 1)), { steps: 6 });
  await page.mouse.up();
  await linkBecomes(page, "fps", "1000");
  await click(page, "scene", "item-jump");
  await linkBecomes(page, "scene", "jump");
  await click(page, "lessons", "item-loop");
  await linkBecomes(page, "lesson", "loop");
  assert.equal(await entries(page), before + 4);
  await page.goBack();
  await control(page, "item-loop").waitFor();
  await page.goBack();
  await shows(page, "scene", /Jump/);
  await page.goBack();
  await control(page, "item-jump").waitFor();
  await page.goBack();
  await until(() => control(page, "fps-field").inputValue(), (value) => value.startsWith("1000"));
});

test("an embedded app adds nothing to its host's history", async (t) => {
  const page = await lab.openHost(t, `<iframe src="${lab.server.site}#play=0" width="1200" height="700"></iframe>`);
  const frame = await readyFrame(page.locator("iframe"));
  const before = await entries(page);
  await click(frame, "scene", "item-jump");
  await linkBecomes(frame, "scene", "jump");
  assert.equal(await entries(page), before);
});

test("a reload keeps the table, its lane and the speed, and Reset still works", async (t) => {
  const page = await lab.open(t, "fps=10&play=0");
  await type(page, "fps-field", "25\n");
  await click(page, "playback-speed", "item-0.25", "table", "lane-fixed");
  await linkBecomes(page, "lane", "fixed");
  await page.reload();
  await ready(page);
  assert.equal(await control(page, "lane-fixed").getAttribute("aria-pressed"), "true");
  await shows(page, "playback-speed", /0\.25/);
  await click(page, "reset");
  await linkBecomes(page, "fps", "10");
});

test("Ctrl+Z and Ctrl+Y reach back past Restore and a closed editor", async (t) => {
  const page = await lab.open(t, "play=0");
  await click(page, "edit-delta");
  const area = page.locator("textarea");
  const original = await area.inputValue();
  await area.fill(MINE);
  await linkBecomes(page, "rule.delta", MINE);
  await click(page, "restore", "close-editor", "edit-delta");
  await area.click();
  for (const [keys, wanted] of [["Control+z", MINE], ["Control+z", original], ["Control+y", MINE]]) {
    await page.keyboard.press(keys);
    await until(() => area.inputValue(), (code) => code === wanted, wanted);
  }
});

test("two tabs add to each other's answers", async (t) => {
  const first = await lab.open(t, "lesson=loop&page=1");
  const second = await first.context().newPage();
  await second.goto(`${lab.server.site}#lesson=loop&page=3`);
  await type(second, "answer", "50\n");
  await shows(second, "lesson-words", /Right/);
  await first.bringToFront();
  await type(first, "answer", "120\n");
  await shows(first, "lesson-words", /Right/);
  await first.goto(`${lab.server.site}#lesson=loop&page=9`);
  await shows(first, "lesson-words", /Answered: 2 of 4/);
});

test("full storage is named", async (t) => {
  const page = await lab.open(t, "lesson=loop");
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await type(page, "answer", "120\n");
  await shows(page, "lesson-words", /answers are not being saved/);
});

test("a download that never answers is given up, and can be tried again", async (t) => {
  const page = await lab.newPage(t);
  await page.addInitScript(() => {
    const wait = window.setTimeout;
    window.longWaits = [];
    window.setTimeout = (run, ms, ...rest) => (ms >= 10_000 && window.longWaits.push(run), wait(run, ms, ...rest));
  });
  const asked = new Promise((seen) => page.route("**/loop.toml", seen, { times: 1 }));
  await page.goto(`${lab.server.site}#lesson=loop`);
  await asked;
  await page.evaluate(() => window.longWaits.at(-1)());
  await shows(page, "notice", /did not answer in time/);
  assert.equal(await linkValue(page, "lesson"), "loop");
  await button(page, "Try again").click();
  await shows(page, "lesson-words", /A game runs in a loop/);
});

test("a sign-in page in place of a lesson is named, on this site or behind a redirect", async (t) => {
  lab.server.pages.set("/week1.toml", "<!doctype html><title>Sign in</title>");
  await shows(await lab.open(t, "lesson=/week1.toml"), "notice", /sign-in page/);
  const page = await lab.newPage(t);
  lab.host.pages.set("/login", "<!doctype html><title>Sign in</title>");
  await page.route("**/week2.toml", (route) => route.fulfill({ status: 302, headers: { location: `${lab.host.origin}/login` } }));
  await page.goto(`${lab.server.site}#lesson=week2.toml`);
  await shows(page, "notice", /sign-in page/);
});
