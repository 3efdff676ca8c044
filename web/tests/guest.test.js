// In a plain frame on a page of another origin, it leaves that page's behaviour alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as support from "./support.js";

const { button, control, countDrawing, linkBecomes, onSlider, ready, readyFrame, results, stopsDrawing, until } = support;
const lab = support.useLab();

async function course(t, link, options = {}) {
  const frame = `<iframe title="Lab" src="${lab.server.site}#${link}" width="834" height="504" allow="fullscreen" style="border:0"></iframe>`;
  const body = `<input id="before" autofocus value="notes"><br>${frame}<br><input id="after"><div style="height:3000px"></div>`;
  const page = await lab.openHost(t, body, options, countDrawing);
  return [page, await readyFrame(page.locator("iframe"))];
}

const focused = (page) => page.evaluate(() => document.activeElement.dataset.control ?? document.activeElement.id);
const scrolled = (page) => page.evaluate(() => scrollY);

async function playhead(frame) {
  await button(frame, "Pause").press("Enter");
  return Number(await until(() => support.linkValue(frame, "at"), Boolean));
}

test("it takes no focus, and Tab passes through it in both directions", async (t) => {
  const [page, frame] = await course(t, "play=0");
  assert.equal(await focused(page), "before");
  const visited = [];
  while ((await focused(page)) !== "after" && visited.length < 40) {
    await page.keyboard.press("Tab");
    visited.push(await focused(frame));
  }
  const controls = await frame.locator("#controls :is(button, input)").evaluateAll((all) => all.map((each) => each.dataset.control));
  assert.deepEqual(visited.slice(0, -1), controls);
  for (let back = 0; back < visited.length; back += 1) await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(page), "before");
});

test("the wheel over it scrolls the host", async (t) => {
  const [page] = await course(t, "play=0");
  await page.mouse.move(300, 250);
  await page.mouse.wheel(0, 200);
  await until(() => scrolled(page), (y) => y >= 200);
});

test("a vertical swipe scrolls the host, even from a slider, which stays put", async (t) => {
  const [page, frame] = await course(t, "play=0", { hasTouch: true });
  const [x, y] = await onSlider(frame, "fps", 0.8);
  await support.swipe(page, support.line([x, y], [x + 3, y - 300]));
  await until(() => scrolled(page), (top) => top > 100);
  assert.equal(await support.linkValue(frame, "fps"), "4");
});

test("reloading, zooming and pasting stay the browser's", async (t) => {
  const [page, frame] = await course(t, "play=0");
  await frame.evaluate(() => {
    window.swallowed = [];
    for (const type of ["keydown", "wheel", "paste"]) {
      window.addEventListener(type, (event) => event.defaultPrevented && window.swallowed.push(event.key ?? type));
    }
  });
  await page.mouse.click(300, 150);
  for (const keys of ["F5", "F11", "Control+r", "Control+=", "Control+-", "Control+0", "Control+v", "Alt+ArrowRight", "PageDown", "Space"]) {
    await page.keyboard.press(keys);
  }
  assert.deepEqual(await frame.evaluate(() => window.swallowed), [" "]);

  await page.locator("#before").selectText();
  await page.keyboard.press("Control+c");
  await page.locator("#after").focus();
  await page.keyboard.press("Control+v");
  assert.equal(await page.locator("#after").inputValue(), "notes");
});

test("it draws nothing while paused", async (t) => {
  const [page, frame] = await course(t, "play=0");
  await stopsDrawing(page, frame);
});

for (const [how, hide, show] of [
  ["off screen", () => scrollTo(0, 2000), () => scrollTo(0, 0)],
  ["hidden", () => (document.querySelector("iframe").hidden = true), () => (document.querySelector("iframe").hidden = false)],
]) {
  test(`it draws nothing while ${how}, and resumes without a jump`, async (t) => {
    const [page, frame] = await course(t, "duration=600");
    await page.evaluate(hide);
    await stopsDrawing(page, frame);
    // Five minutes pass on the frame's clock.
    const drawn = await frame.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 300_000;
      return window.drawn;
    });
    await page.evaluate(show);
    await until(() => frame.evaluate(() => window.drawn), (count) => count > drawn + 20);
    assert.ok((await playhead(frame)) < 200);
  });
}

test("it comes back from a lost WebGL context with the user's settings", async (t) => {
  const [page, frame] = await course(t, "at=2");
  await page.mouse.click(...(await onSlider(frame, "fps", 10 / 27)));
  await linkBecomes(frame, "fps", "20");
  const restarted = page.waitForEvent("framenavigated");
  await frame.evaluate(() => document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext());
  await restarted;
  await ready(frame);
  assert.equal((await results(frame))[2][2], "12.25 m");
  assert.ok(support.hasFourPanels(await support.picture(page, { x: 0, y: 22, width: 834, height: 362 })));
});

test("the full-screen button fills the screen, and leaves it again", async (t) => {
  const [page, frame] = await course(t, "play=0");
  const filling = () => page.evaluate(() => document.fullscreenElement?.tagName ?? null);
  await control(frame, "full-screen").click();
  await until(filling, (tag) => tag === "IFRAME");
  await control(frame, "table").waitFor();
  await control(frame, "full-screen").click();
  await until(filling, (tag) => tag === null);
});

test("a drag that is released outside the frame ends", async (t) => {
  const [page, frame] = await course(t, "play=0");
  await page.mouse.move(...(await onSlider(frame, "drag", 0)));
  await page.mouse.down();
  await page.mouse.move(...(await onSlider(frame, "drag", 0.5)));
  await page.mouse.move(1100, 650, { steps: 3 });
  await page.mouse.up();
  await linkBecomes(frame, "drag", "5");
  await page.mouse.move(...(await onSlider(frame, "drag", 0.2)), { steps: 3 });
  await page.mouse.click(...(await onSlider(frame, "fps", 1)));
  await linkBecomes(frame, "fps", "1000");
  assert.equal(await support.linkValue(frame, "drag"), "5");
});
