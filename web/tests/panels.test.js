// The main job: open the page, move a slider, see why the results differ.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as support from "./support.js";

const { button, control, finished, linkBecomes, linkValue, onSlider, picture, ready, results, until } = support;
const lab = support.useLab();
const PANELS = { x: 0, y: 56, width: 1280, height: 540 };

test("the first screen plays by itself, with four panels and three sliders", async (t) => {
  const page = await lab.open(t);
  await finished(page);
  assert.ok(support.hasFourPanels(await picture(page, PANELS)));
  const sliders = await page.getByRole("slider").evaluateAll((all) => all.map((slider) => slider.ariaLabel));
  assert.deepEqual(sliders, ["Timeline", "Frame rate", "Fixed timestep", "Drag"]);
  assert.equal(await linkValue(page, "scene"), "motion");
});

test("dragging the frame rate changes numbers and picture, and a reload gives the same", async (t) => {
  const page = await lab.open(t);
  await finished(page);
  // Velocity first leads the exact 12 m by a·t·dt/2 = 5/fps.
  assert.deepEqual((await results(page)).slice(2, 4), [
    ["Delta time", "4 FPS", "13.25 m", "+1.25 m", ""],
    ["Delta time", "30 FPS", "12.17 m", "+0.17 m", "differs by 8.2%"],
  ]);
  const before = await picture(page, PANELS);

  await page.mouse.move(...(await onSlider(page, "fps", 3 / 27)));
  await page.mouse.down();
  await page.mouse.move(...(await onSlider(page, "fps", 7 / 27)), { steps: 4 });
  await until(() => results(page), (rows) => rows[2][2] === "12.50 m", "the numbers follow before the release");
  await page.mouse.move(...(await onSlider(page, "fps", 10 / 27)), { steps: 4 });
  await page.mouse.up();
  await linkBecomes(page, "fps", "20");
  const [rows, address, after] = [await results(page), page.url(), await picture(page, PANELS)];
  assert.deepEqual(rows[2], ["Delta time", "20 FPS", "12.25 m", "+0.25 m", ""]);
  assert.ok(support.changedPixels(before, after) > 2000);

  await page.reload();
  await ready(page);
  await finished(page);
  assert.deepEqual([await results(page), page.url()], [rows, address]);
  await until(async () => support.changedPixels(await picture(page, PANELS), after), (count) => count === 0);
});

test("a value can be typed, with a decimal comma or as a fraction", async (t) => {
  const page = await lab.open(t, "play=0");
  for (const [typed, written] of [["0,05", "0.05"], ["1/60", "1/60"]]) {
    await control(page, "step-field").click();
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    await linkBecomes(page, "step", written);
  }
});

test("More, the examples and the shortcuts work by real clicks and keys", async (t) => {
  const page = await lab.open(t, "play=0");
  await button(page, "More").click();
  await control(page, "integrator").click();
  await button(page, "Average velocity").click();
  await until(() => results(page), (rows) => rows[2][2] === "12.00 m");
  await page.keyboard.press("ArrowRight");
  await linkBecomes(page, "at", "0.25");
  await page.keyboard.press("Space");
  await finished(page);
  await control(page, "preset").click();
  await button(page, "Constant speed").click();
  await until(() => control(page, "code-per-frame").textContent(), (code) => code === "Code of Per frame: x += 2;");
  assert.deepEqual((await results(page)).slice(0, 2).map((row) => row[2]), ["60.0 m", "120.0 m"]);
});

test("editing the address opens that link", async (t) => {
  const page = await lab.open(t);
  await page.goto(`${lab.server.site}#fps=5`);
  await until(() => results(page), (rows) => rows[2][2] === "13.00 m");
});

test("web and desktop give identical numbers", async (t) => {
  const page = await lab.open(t, "play=0");
  const rule = encodeURIComponent("float y; double z; void Update() { y += sin(time) * dt; z += pow(random(), 1.7) * cos(y) + exp(-z) % 0.3; }");
  const { scenes } = JSON.parse(support.runBinary("list", "--format", "json"));
  const links = [
    ...scenes.flatMap((scene) => scene.presets.map((preset) => preset.link)),
    "fps=59.94&drag=0.37&damping=exp&jitter=0.4&seed=7&hitch=0.3&maxdt=1/15&timescale=0.7&duration=20",
    "drag=200&integrator=rk4&duration=100",
    `scene=sandbox&fps=144&jitter=0.2&rule.custom=${rule}`,
  ];
  for (const link of links) {
    assert.deepEqual(await page.evaluate((pairs) => window.timestepLab.run(pairs), link), support.commandLine(link), link);
  }
  await assert.rejects(page.evaluate(() => window.timestepLab.run("fps=0")), /fps cannot be “0”/);
});

test("at pixel ratio 2 the layout is the same, with twice the pixels, and the mouse still hits", async (t) => {
  const [plain, sharp] = [await lab.open(t, "at=2"), await lab.open(t, "at=2", { deviceScaleFactor: 2 })];
  assert.deepEqual(await control(sharp, "fps").boundingBox(), await control(plain, "fps").boundingBox());
  assert.equal(await sharp.locator("canvas").evaluate((canvas) => canvas.width), 2560);
  assert.ok(support.hasFourPanels(await picture(sharp, PANELS)));
  await sharp.mouse.click(...(await onSlider(sharp, "drag", 0.5)));
  await linkBecomes(sharp, "drag", "2.5");
});

test("a 4K screen shows the same layout, three times as large", async (t) => {
  const [small, large] = [await lab.open(t, "at=2"), await lab.open(t, "at=2", { viewport: { width: 3840, height: 2160 } })];
  const [expected, found] = [await control(small, "timeline").boundingBox(), await control(large, "timeline").boundingBox()];
  for (const side of ["x", "y", "width", "height"]) assert.ok(Math.abs(found[side] / 3 - expected[side]) < 4, side);
});
