// What a teacher copies really works where it is pasted.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as support from "./support.js";

const { button, control, readyFrame, results, until } = support;
const lab = support.useLab();

/** By real keys, into a field of another page. */
async function paste(context) {
  const page = await context.newPage();
  await page.setContent("<textarea></textarea>");
  await page.locator("textarea").focus();
  await page.keyboard.press("Control+v");
  return page.locator("textarea").inputValue();
}

test("the copied HTML shows the chosen lanes and controls, paused, as the preview did", async (t) => {
  // Long enough to be paused before its end.
  const page = await lab.open(t, "fps=5&duration=120");
  await button(page, "Share").click();
  const sheet = page.getByRole("dialog", { name: "Share" });
  for (const name of ["Starts playing by itself", "Top bar", "Lanes", "Per frame", "Controls", "Drag"]) await button(sheet, name).click();
  const perFrameInPreview = async () => support.columnsOfColour(await support.picture(page), support.LANE_COLOURS[0]).length;
  await until(perFrameInPreview, (pixels) => pixels === 0);
  await control(page, "copy-snippet").click();
  await sheet.getByText("Copied.").waitFor({ state: "attached" });
  const snippet = await paste(page.context());
  assert.equal(snippet, await control(page, "snippet").inputValue());
  assert.doesNotMatch(snippet, /<script/);

  const course = await lab.openHost(t, snippet);
  const frame = await readyFrame(course.getByTitle("Timestep Lab: Motion"));
  assert.deepEqual((await results(frame)).filter((row) => row[1] === "5 FPS").map((row) => row[0]), ["Delta time", "Fixed step", "Exact"]);
  assert.deepEqual(await Promise.all(["fps", "drag", "scene"].map((id) => control(frame, id).count())), [1, 0, 0]);
  await button(frame, "Play").waitFor();
  await course.getByRole("link", { name: /on its own page/ }).click();
  await support.ready(course);
});

test("where the clipboard's API is blocked, Copy still works, and the text can be selected", async (t) => {
  const page = await lab.openHost(t, `<iframe title="Lab" width="1260" height="700" src="${lab.server.site}#fps=6&play=0"></iframe>`);
  const frame = await readyFrame(page.locator("iframe"));
  await button(frame, "Share").click();
  await assert.rejects(frame.evaluate(() => navigator.clipboard.writeText("blocked")));
  await control(frame, "snippet").click();
  const selected = await control(frame, "snippet").evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.match(selected, /^<iframe .*<\/p>$/);
  await control(frame, "copy-link").click();
  await frame.getByText("Copied.").waitFor({ state: "attached" });
  assert.ok((await paste(page.context())).startsWith(`${lab.server.site}#scene=motion&fps=6&`));
});
