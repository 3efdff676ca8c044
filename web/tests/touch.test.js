// On a phone, with fingers.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as support from "./support.js";

const { control, line, linkBecomes, linkValue, onSlider, swipe, until, PHONE } = support;
const lab = support.useLab();
const phone = (viewport = PHONE) => ({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

test("a finger drags a slider and chooses a lane, and a tap on a rectangle shows its sum", async (t) => {
  const page = await lab.open(t, "at=2", phone());
  await swipe(page, line(await onSlider(page, "fps", 3 / 27), await onSlider(page, "fps", 7 / 27)));
  await linkBecomes(page, "fps", "10");
  await control(page, "focus-fixed").tap();
  const code = await control(page, "code-fixed").boundingBox();
  // The left half, as the last frame's sum stands on the right.
  const graph = { x: 0, y: code.y + code.height, width: PHONE.width / 2, height: 110 };
  const bubble = async () => support.columnsOfColour(await support.picture(page, graph), 0x1b2230).length;
  const without = await bubble();
  await page.touchscreen.tap(100, graph.y + 50);
  await until(bubble, (pixels) => pixels > without + 5000);
});

test("a tap on a value focuses a real text field, which brings up the soft keyboard", async (t) => {
  const page = await lab.open(t, "play=0", phone());
  await control(page, "drag-field").tap();
  assert.deepEqual(await page.evaluate(() => [document.activeElement.type, document.activeElement.inputMode]), ["text", "decimal"]);
  await page.keyboard.insertText("1,5");
  await page.keyboard.press("Enter");
  await linkBecomes(page, "drag", "1.5");
});

test("a tap jumps once, on the button or on the picture", async (t) => {
  const page = await lab.open(t, "scene=jump&at=2", phone());
  const presses = async () => (await linkValue(page, "press")).split(",").filter(Number).length;
  await control(page, "key-press").tap();
  await until(presses, (count) => count > 0);
  await support.finished(page);
  assert.equal(await presses(), 1);
  await page.touchscreen.tap(60, 200);
  await until(presses, (count) => count > 1);
  await support.finished(page);
  assert.equal(await presses(), 2);
});

test("two thumbs steer and thrust at once", async (t) => {
  const page = await lab.open(t, "scene=ship&play=0", phone());
  const boxes = await Promise.all(["key-left", "key-up"].map((id) => control(page, id).boundingBox()));
  const session = await page.context().newCDPSession(page);
  const changes = () => Promise.all(["left", "up"].map(async (key) => (await linkValue(page, key)).split(",").length));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: boxes.map(({ x, y }, id) => ({ x: x + 22, y: y + 22, id })) });
  await until(changes, (counts) => counts.every((count) => count === 1));
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await until(changes, (counts) => counts.every((count) => count === 2));
});

for (const [width, height] of [[390, 844], [844, 390], [320, 568], [568, 320]]) {
  test(`every scene can be reached and changed at ${width}×${height}`, async (t) => {
    const page = await lab.open(t, "play=0", { ...phone({ width, height }), deviceScaleFactor: 1, reducedMotion: "reduce" });
    for (const scene of ["jump", "input", "tunnel", "smooth", "spiral", "ship", "fall", "precision", "motion"]) {
      await control(page, "scene").tap();
      await control(page, `item-${scene}`).tap();
      await linkBecomes(page, "scene", scene);
      await until(() => support.results(page), (rows) => rows.length > 0);
      const slider = page.getByRole("slider").nth(1);
      const key = await slider.getAttribute("data-control");
      const before = await linkValue(page, key);
      await slider.scrollIntoViewIfNeeded();
      await page.touchscreen.tap(...(await onSlider(page, key, 0.25)));
      await until(() => linkValue(page, key), (value) => value !== before, `another ${key} in ${scene}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}
