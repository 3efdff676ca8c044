// Real frame times.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, commandLine, control, dropFile, linkValue, until, useLab } from "./support.js";

const lab = useLab();

const says = (page, pattern) => until(() => control(page, "capture-words").textContent(), (words) => pattern.test(words.replaceAll("\u00a0", " ")), String(pattern));

async function run(page) {
  await button(page, "Run this stretch").click();
  return (await until(() => linkValue(page, "frames"), (frames) => frames !== "none")).split(",").map(Number);
}

test("a capture of several pieces is dropped, a stretch is chosen, and nothing is sent anywhere", async (t) => {
  const page = await lab.open(t, "scene=jump&duration=1");
  page.on("request", (request) => assert.fail(request.url()));
  const rows = Array.from({ length: 100_000 }, (_, frame) => `game.exe;7;0x1;${frame < 50_000 ? "4,0" : "8,0"};0;0;0\r\n`);
  await dropFile(page, "run.csv", `Application;ProcessID;SwapChainAddress;MsBetweenPresents;a;b;c\r\n${rows.join("")}`);
  await says(page, /PresentMon.*\n.*game\.exe.*\nFrames: 100000\. Mean 6 ms/);
  const plot = await control(page, "capture-from").boundingBox();
  await page.mouse.click(plot.x + plot.width * 0.2, plot.y + plot.height / 2);
  assert.deepEqual(await run(page), Array(250).fill(4));
  const link = await page.evaluate(() => location.hash.slice(1));
  assert.deepEqual(await page.evaluate((pairs) => window.timestepLab.run(pairs), link), commandLine(link));
});

test("a pasted list is read", async (t) => {
  const page = await lab.open(t, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("dt: 0.25\ndt: 0.50\n"));
  await page.keyboard.press("Control+v");
  await says(page, /in seconds/);
  assert.deepEqual(await run(page), [250, 500]);
});

test("this device's own frames are recorded and run", async (t) => {
  const page = await lab.open(t);
  for (const name of ["Options", "Real frame times", "Record this device"]) await button(page, name).click();
  await says(page, /This device/);
  assert.ok((await run(page)).reduce((sum, time) => sum + time) >= 1999);
});
