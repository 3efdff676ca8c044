// Check my script, with the real checker, a real paste and real keys.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { control, dropFile, linkBecomes, PHONE, ready, until, useLab } from "./support.js";

const lab = useLab();
const RUNNER = readFileSync(new URL("../../assets/scripts/Runner.cs", import.meta.url), "utf8");
const DEPENDS = "This script depends on the frame rate";
const SAME = "This script is the same at every frame rate";
const verdictBecomes = (page, title) => until(() => control(page, "verdict").textContent(), (said) => said.startsWith(title), title);
const script = (page) => page.getByRole("textbox", { name: "Your script" });

test("a pasted script gets its verdict and its line, and the fix can be undone and reloaded", async (t) => {
  const page = await lab.open(t, "check", { permissions: ["clipboard-read", "clipboard-write"] });
  assert.equal(await control(page, "check").getAttribute("aria-pressed"), "true");
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url().split("#")[0] + (request.postData() ?? "")));
  const text = "// <b>only text</b>\n".repeat(100) + RUNNER + "//\n".repeat(100);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await script(page).click();
  await page.keyboard.press("Control+v");
  await verdictBecomes(page, DEPENDS);
  const lit = page.locator(".editor b");
  assert.equal((await lit.textContent()).trim(), "108");
  const [line, field] = [await lit.boundingBox(), await script(page).boundingBox()];
  assert.ok(line.y >= field.y && line.y + line.height <= field.y + field.height, "the lit line is in view");

  await control(page, "fix-0").click();
  await verdictBecomes(page, SAME);
  assert.match(await script(page).inputValue(), /Time\.deltaTime/);
  await page.keyboard.press("Control+z");
  await verdictBecomes(page, DEPENDS);
  await linkBecomes(page, "script", text);
  await page.reload();
  await ready(page);
  await verdictBecomes(page, DEPENDS);
  assert.equal(await script(page).inputValue(), text);
  assert.deepEqual(requests.filter((request) => request.includes("speed")), []);
});

test("a dropped script opens the door, and Back returns from the scene that explains it", async (t) => {
  const page = await lab.open(t, "scene=jump&play=0");
  await dropFile(page, "Runner.cs", RUNNER);
  await verdictBecomes(page, DEPENDS);
  await control(page, "why-0").click();
  await linkBecomes(page, "script", null);
  await page.goBack();
  await verdictBecomes(page, DEPENDS);
  assert.equal(await script(page).inputValue(), RUNNER);
});

test("on a phone, an example is fetched and checked", async (t) => {
  const page = await lab.open(t, "check", { viewport: PHONE, hasTouch: true, isMobile: true });
  for (const id of ["preset", "item-right"]) await control(page, id).tap();
  await verdictBecomes(page, SAME);
});
