// The single file, where there is no network and no storage.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, linkBecomes, onSlider, ready, readyFrame, results, until, useLab } from "./support.js";

const lab = useLab();

async function answersTheSlider(page, frame) {
  await page.mouse.click(...(await onSlider(frame, "fps", 10 / 27)));
  await until(() => results(frame), (rows) => rows[2][2] === "12.25 m");
}

test("it runs alone from a folder, offline, and keeps its link", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "USB stick é "));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "timestep-lab.html");
  copyFileSync(join(DIST, "timestep-lab.html"), file);
  const page = await lab.newPage(t, { offline: true });
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${pathToFileURL(file)}#play=0`);
  await ready(page);
  await answersTheSlider(page, page);
  await linkBecomes(page, "fps", "20");
  assert.equal(asked.length, 1);
});

test("it runs in a sandboxed frame, where storage throws", async (t) => {
  const page = await lab.openHost(t, `<iframe title="Lab" sandbox="allow-scripts" style="border:0" width="834" height="504" src="${lab.server.site}timestep-lab.html#fps=5"></iframe>`);
  const frame = await readyFrame(page.locator("iframe"));
  await assert.rejects(frame.evaluate(() => localStorage.length));
  assert.equal((await results(frame))[2][2], "13.00 m");
  await answersTheSlider(page, frame);
});

test("it runs as a sandboxed frame's own text, which has no address", async (t) => {
  const text = readFileSync(join(DIST, "timestep-lab.html"), "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const page = await lab.openHost(t, `<iframe title="Lab" sandbox="allow-scripts" style="border:0" width="834" height="504" srcdoc="${text}"></iframe>`);
  await answersTheSlider(page, await readyFrame(page.locator("iframe")));
});
