// Changing a lane's code, with real keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, control, linkValue, onSlider, PHONE, ready, results, runBinary, until, useLab } from "./support.js";

const lab = useLab();
const verdicts = (page) => page.locator("#results li").allTextContents();
const report = (page) => control(page, "rule-report").textContent();

/** Selects `old` in the editor, and types over it. */
async function retype(page, old, typed) {
  await page.locator("textarea").evaluate((area, text) => {
    area.focus();
    area.setSelectionRange(area.value.lastIndexOf(text), area.value.lastIndexOf(text) + text.length);
  }, old);
  await page.keyboard.type(typed);
}

test("typing a fix changes the verdict, and the edit travels in the link", async (t) => {
  const page = await lab.open(t, "v0=120&accel=0&tuned=60&fps=30&fps2=60&duration=1&at=1");
  assert.match((await verdicts(page))[0], /Tied to the frame rate/);
  await control(page, "edit-per-frame").click();
  await retype(page, "2;", "v * dt;");
  await until(() => verdicts(page), ([first]) => first === "Per frame: The same on both machines, and exact.");
  await until(() => linkValue(page, "rule.per-frame"), (rule) => rule?.includes("x += v * dt;"));
  await page.reload();
  await ready(page);
  assert.equal((await results(page))[0][2], "120.0 m");
});

test("a mistake is underlined and explained, the last good result stays, and Restore can be undone", async (t) => {
  const page = await lab.open(t, "at=2");
  await control(page, "edit-delta").click();
  await retype(page, "v * dt", "3 * dt");
  await until(() => results(page), (rows) => rows[2][2] === "6.00 m");
  await retype(page, "accel", "");
  await page.keyboard.insertText("acel");
  await until(() => report(page), (said) => /line 4, column 8: there is no variable “acel”\. Did you mean “accel”\?/.test(said));
  assert.equal(await page.locator(".editor u").textContent(), "acel");
  assert.equal((await results(page))[2][2], "6.00 m");

  await button(page, "Restore").click();
  await until(() => results(page), (rows) => rows[2][2] === "13.25 m");
  await button(page, "Undo").click();
  assert.match(await page.locator("textarea").inputValue(), /acel/);
});

test("the coloured copy has the editor's text after a change at any place", async (t) => {
  const page = await lab.open(t, "at=2");
  await control(page, "edit-delta").click();
  await page.locator("textarea").click();
  const texts = async () => [await page.locator(".editor pre").textContent(), await page.locator("textarea").inputValue()];
  for (const [keys, typed] of [["Control+End", " // 1 + 1"], ["Control+Home", "// dt\n"], ["End", " 2 2 2"], ["Backspace", ""], ["Control+a", "x"]]) {
    await page.keyboard.press(keys);
    await page.keyboard.type(typed);
    await until(texts, ([coloured, plain]) => coloured === plain);
  }
});

test("on a phone, a pasted rule stays text, and any of its variables can be watched", async (t) => {
  const page = await lab.open(t, "scene=sandbox&fps=10&at=2", { viewport: PHONE, hasTouch: true, isMobile: true });
  await page.locator("textarea").tap();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText("double x; // <img src=x>\nint shots; void Update() { x += dt; shots += 3; }");
  await control(page, "watch").tap();
  await button(page, "shots").tap();
  await until(() => results(page), (rows) => rows[0][2] === "60.0" && rows[1][2] === "360.0");
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await linkValue(page, "watch"), "shots");
});

test("the sweep's verdict changes with a typed fix, and a click on a point runs that rate", async (t) => {
  const page = await lab.open(t, "scene=sandbox&at=2&rule.custom=double x; void Update() { x += 2; }");
  const verdict = () => control(page, "sweep-verdict-0").textContent();
  await button(page, "Sweep").click();
  assert.match(await verdict(), /every machine\? No\./);
  await button(page, "Sweep").click();
  await retype(page, "2;", "120 * Time.deltaTime;");
  await button(page, "Sweep").click();
  assert.match(await verdict(), /every machine\? Yes\./);

  const graph = await control(page, "sweep-graph").boundingBox();
  await page.mouse.click(graph.x + 4, graph.y + 100);
  await until(() => results(page), (rows) => rows[0][1] === "5 FPS" && rows[0][2] === "240.0");
});

test("a pasted Unity script jumps, gets a hint, and has its public fields as sliders", async (t) => {
  const page = await lab.open(t, "scene=sandbox&fps=10&fps2=0&at=2");
  await page.locator("textarea").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(`using UnityEngine;
public class Mover : MonoBehaviour {
  public float speed = 3f;
  void Update() {
    transform.Translate(Vector3.right * Input.GetAxis(“Horizontal”) * speed);
  }
}`);
  await until(() => report(page), (said) => /Hint: line 5.*same amount in every frame/.test(said));
  await retype(page, "speed", "speed * Time.deltaTime");
  await until(() => results(page), (rows) => rows[0][2] === "6.00 m");
  await page.mouse.click(...(await onSlider(page, "field-0", 1)));
  await until(() => results(page), (rows) => rows[0][2] === "20.00 m");
  assert.match(await page.locator("textarea").inputValue(), /speed = 10f;/);
});

test("a bug of the gallery opens broken, is mended by typing, and can show a cure", async (t) => {
  const page = await lab.open(t, "scene=gallery&bug=dt-twice");
  await until(() => report(page), (said) => said.startsWith("Not yet."));
  await retype(page, "move * dt", "move / 60");
  await until(() => report(page), (said) => said.startsWith("Goal met."));

  await control(page, "preset").click();
  await button(page, "Cooldown").click();
  await until(() => report(page), (said) => said.startsWith("Not yet."));
  await button(page, "Show a cure").click();
  await until(() => report(page), (said) => said.includes("Keep the remainder"));
  await control(page, "preset").click();
  await button(page, "dt twice").click();
  assert.match(await page.locator("textarea").inputValue(), /move \/ 60/);
});

test("a rule is shown as an engine's file, and copied", async (t) => {
  const page = await lab.open(t, "scene=sandbox", { permissions: ["clipboard-read", "clipboard-write"] });
  for (const id of ["show-as", "item-godot", "copy-rule"]) await control(page, id).click();
  await page.getByText("Copied.").waitFor({ state: "attached" });
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), runBinary("print", "scene=sandbox", "--as", "godot"));
  assert.equal(await page.locator("textarea").isEditable(), false);
});
