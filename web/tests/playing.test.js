// Scenes that the user plays, with real keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, commandLine, control, finished, linkBecomes, linkValue, onSlider, ready, results, until, useLab } from "./support.js";

const lab = useLab();
const listed = async (page, key) => (await linkValue(page, key)).split(",").filter((time) => time !== "none").map(Number);

test("Space jumps again, and the link replays that jump", async (t) => {
  const page = await lab.open(t, "scene=jump");
  await finished(page);
  await page.keyboard.press("Space");
  const [press] = await until(() => listed(page, "press"), (times) => times.length === 1);
  assert.ok(press > 2 && press < 2.01);
  await finished(page);

  // Half a second after a launch at 10 m/s, the true jump is at its apex.
  const { lanes } = commandLine(`${page.url()}&duration=2.54`);
  assert.ok(Math.abs(lanes.exact.state.x - 2.5) < 0.02 && lanes.delta.state.x > 2 && lanes.fixed.state.x > 2);
});

test("without the grounded check, Space in the air jumps higher", async (t) => {
  const page = await lab.open(t, "scene=jump&grounded=unchecked&integrator=average&fps=100&play=0&at=0.5");
  await page.keyboard.press("Space");
  await until(() => results(page), (rows) => rows[2][2] === "5.00 m" && rows[6][2] === "2.50 m");
});

test("the ship flies its demonstration until the user takes over, and the flight can be shared and replayed", async (t) => {
  const page = await lab.open(t, "scene=ship&play=0&at=1");
  const demonstration = await results(page);
  assert.ok((await listed(page, "right")).length > 0);

  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("ArrowRight");
  await button(page, "Pause").waitFor();
  // The run grows for as long as a key is down, which shows that its time has come this far.
  await until(() => linkValue(page, "duration"), (duration) => Number(duration) > 10);
  await page.keyboard.up("ArrowRight");
  await page.keyboard.up("ArrowUp");
  const [down, up] = await until(() => listed(page, "right"), (times) => times.length === 2);
  assert.ok(down >= 1 && up > 7);
  assert.deepEqual(await listed(page, "left"), []);
  await finished(page);

  const [flown, address] = [await results(page), page.url()];
  assert.notDeepEqual(flown, demonstration);
  // It turned at 2.5 rad/s while the key was down, give or take a frame at each end.
  assert.ok(Math.abs(commandLine(address).lanes.delta.state.a + 2.5 * (up - down)) <= 2.5 / 20);
  await page.reload();
  await ready(page);
  assert.deepEqual(await results(page), flown);
  await control(page, "fps-field").click();
  await page.keyboard.type("60\n");
  await until(() => results(page), (rows) => rows[0][1] === "60 FPS" && rows[0][2] !== flown[0][2]);
  assert.deepEqual(await listed(page, "right"), [down, up]);
});

test("after Jump is picked with the pointer, Space jumps", async (t) => {
  const page = await lab.open(t, "play=0");
  // Even if the keyboard had been on the button before.
  await control(page, "scene").focus();
  for (const id of ["scene", "item-jump"]) await control(page, id).click();
  await linkBecomes(page, "scene", "jump");
  await finished(page);
  await page.keyboard.press("Space");
  await until(() => listed(page, "press"), (times) => times.length === 1);
  assert.equal(await control(page, "item-jump").count(), 0);
});

test("a menu that the keyboard opened and the pointer closed leaves Space to the game", async (t) => {
  const page = await lab.open(t, "scene=jump&play=0&at=1.5");
  await control(page, "playback-speed").focus();
  await page.keyboard.press("Space");
  await control(page, "item-2").click();
  await page.keyboard.press("Space");
  await until(() => listed(page, "press"), (times) => times.length === 1);
  assert.equal(await control(page, "item-2").count(), 0);
});

test("after a slider is dragged, the arrows steer the ship", async (t) => {
  const page = await lab.open(t, "scene=ship&play=0&left=none");
  const before = await linkValue(page, "fps");
  await control(page, "fps").focus();
  await page.mouse.move(...(await onSlider(page, "fps", 0.5)));
  await page.mouse.down();
  await page.mouse.move(...(await onSlider(page, "fps", 0.8)), { steps: 3 });
  await page.mouse.up();
  const dragged = await until(() => linkValue(page, "fps"), (fps) => fps !== before);
  await page.keyboard.press("ArrowLeft");
  await until(() => listed(page, "left"), (times) => times.length === 2);
  assert.equal(await linkValue(page, "fps"), dragged);
});

test("a held key lasts as long as it is held, through its repeats, a stalled page and an open menu", async (t) => {
  const page = await lab.open(t, "scene=ship&play=0&at=9&left=none");
  await page.evaluate(() => {
    window.heard = [];
    const note = (event) => event.key === "ArrowLeft" && !event.repeat && window.heard.push(performance.now() / 1000);
    for (const type of ["keydown", "keyup"]) window.addEventListener(type, note, true);
  });
  for (let repeat = 0; repeat < 10; repeat += 1) await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => {
    for (const end = performance.now() + 1500; performance.now() < end; );
  });
  await control(page, "options").click();
  await page.keyboard.up("ArrowLeft");
  const [down, up] = await until(() => listed(page, "left"), (times) => times.length === 2);
  const [pressed, released] = await page.evaluate(() => window.heard);
  assert.ok(Math.abs(up - down - (released - pressed)) < 0.25, `${up - down} s for ${released - pressed} s`);
});

test("the long frame can be dragged off the floor", async (t) => {
  const page = await lab.open(t, "scene=tunnel&at=1.5");
  assert.equal((await results(page))[0][2], "falls through");
  const box = await control(page, "timeline").boundingBox();
  await page.mouse.move(box.x + box.width * 0.4, box.y + box.height / 2 - 9);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.12, box.y, { steps: 5 });
  await page.mouse.up();
  await until(() => results(page), (rows) => rows[0][2] === "bounces");
  assert.ok(Number(await linkValue(page, "hitchat")) < 0.1);
});

test("two days of rounding run with progress shown, and the page still answers", async (t) => {
  const page = await lab.open(t, "scene=precision&duration=172800");
  await page.getByText("Simulating…").waitFor({ state: "attached" });
  await control(page, "preset").click();
  await button(page, "One hour").click();
  await until(() => results(page), (rows) => rows[2]?.[2] === "-2.79 s");
});
