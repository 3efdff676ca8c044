// The script checker's own wasm module: how it is fetched, where it runs, and what happens when it fails.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BINARY, control, DIST, ready, readyFrame, until, useLab } from "./support.js";

const lab = useLab();
const moving = (step) => `using UnityEngine;
public class Mover : MonoBehaviour {
  void Update() { transform.position += Vector3.right * ${step}; }
}`;
const PER_FRAME = moving("0.1f");
const diagnose = (page, text) => page.evaluate((script) => window.timestepLab.diagnose(script), text);

async function findsTheCause(page) {
  const { verdict, quantities, causes } = await diagnose(page, PER_FRAME);
  assert.deepEqual([verdict, causes[0].line], ["depends", 3]);
  assert.ok(Math.abs(quantities[0].at[60] / quantities[0].at[30] - 2) < 0.05);
}

/** Runs `code` in the checker's worker before the checker's own script. */
function tamper(page, code) {
  const body = `${code};${readFileSync(join(DIST, "checker.js"), "utf8")}`;
  return page.route("**/checker.js", (route) => route.fulfill({ body }));
}

test("the page's diagnose gives what the command prints", async (t) => {
  const page = await lab.open(t, "play=0");
  for (const input of [PER_FRAME, moving("Time.deltaTime"), "Dear teacher,"]) {
    const printed = execFileSync(BINARY, ["diagnose", "-", "--format", "json"], { input, encoding: "utf8" });
    assert.deepEqual(await diagnose(page, input), JSON.parse(printed).scripts[0]);
  }
});

test("the checker is fetched once, when first asked, and every caller gets an answer from one worker", async (t) => {
  const page = await lab.newPage(t);
  const asked = [];
  page.on("request", (request) => asked.push(/checker\.\w+/.exec(request.url()) ?? []));
  await page.goto(`${lab.server.site}#play=0`);
  await ready(page);
  assert.deepEqual(asked.flat(), []);
  const reports = await Promise.all([PER_FRAME, moving("Time.deltaTime"), PER_FRAME].map((text) => diagnose(page, text)));
  assert.deepEqual(reports.map((report) => report.verdict), ["depends", "same", "depends"]);
  assert.deepEqual(asked.flat().sort(), ["checker.js", "checker.wasm"]);
  assert.equal(page.workers().length, 1);
});

test("opening the door loads the checker ahead, and a script that comes meanwhile gets its own answer", async (t) => {
  const page = await lab.newPage(t);
  const asked = [];
  page.on("request", (request) => asked.push(/checker\.\w+/.exec(request.url()) ?? []));
  await tamper(page, 'addEventListener("message", ({ data }) => { while (data.question === null); })');
  await page.goto(`${lab.server.site}#check`);
  await until(() => page.workers().length, (count) => count === 1);
  await page.getByRole("textbox", { name: "Your script" }).click();
  await page.keyboard.insertText(PER_FRAME);
  await until(() => control(page, "verdict").textContent(), (words) => words.includes("Line 3 is the cause"));
  assert.deepEqual(asked.flat().sort(), ["checker.js", "checker.wasm"]);
});

test("the first load has neither the checker's code nor its messages", () => {
  const [app, checker] = ["timestep-lab.wasm", "checker.wasm"].map((name) => readFileSync(join(DIST, name)));
  for (const words of ["per-frame-move", "check-too-long ="]) {
    assert.deepEqual([app.includes(words), checker.includes(words)], [false, true], words);
  }
});

test("a failed download is named, and the next question tries again", async (t) => {
  const page = await lab.open(t, "play=0");
  for (const fail of [(route) => route.abort(), (route) => route.fulfill({ body: "<h1>Sign in</h1>" })]) {
    await page.route("**/checker.wasm", fail, { times: 1 });
    await assert.rejects(diagnose(page, PER_FRAME), /could not be downloaded/);
  }
  await findsTheCause(page);
});

test("a trap ends the worker, and the next question gets a new one", async (t) => {
  const page = await lab.open(t, "play=0");
  await tamper(page, 'const { charCodeAt } = ""; String.prototype.charCodeAt = function (at) { if (String(this) === "trap") throw new WebAssembly.RuntimeError(); return charCodeAt.call(this, at); }');
  await assert.rejects(diagnose(page, "trap"), /failed on this script/);
  await until(() => page.workers().length, (count) => count === 0);
  await findsTheCause(page);
});

test("a runaway is stopped, and the page goes on meanwhile", async (t) => {
  const page = await lab.open(t, "play=0");
  await tamper(page, 'addEventListener("message", ({ data }) => { while (data.question === "spin"); })');
  await page.clock.install();
  const refused = assert.rejects(diagnose(page, "spin"), /took too long/);
  await until(() => page.workers().length, (count) => count === 1);
  await page.clock.fastForward(31_000);
  await refused;
  await findsTheCause(page);
});

test("the single file checks from a folder, offline", async (t) => {
  const page = await lab.newPage(t, { offline: true });
  await page.goto(`${pathToFileURL(join(DIST, "timestep-lab.html"))}#play=0`);
  await ready(page);
  await findsTheCause(page);
  assert.equal(page.workers().length, 1);
});

test("the single file checks in a sandboxed frame", async (t) => {
  const page = await lab.openHost(t, `<iframe title="Lab" sandbox="allow-scripts" width="834" height="504" src="${lab.server.site}timestep-lab.html#play=0"></iframe>`);
  await findsTheCause(await readyFrame(page.locator("iframe")));
});

test("it checks in the page where a site forbids workers", async (t) => {
  const page = await lab.newPage(t);
  const headers = { "content-type": "text/html", "content-security-policy": "worker-src 'none'" };
  await page.route(lab.server.site, (route) => route.fulfill({ headers, path: join(DIST, "index.html") }));
  await page.goto(`${lab.server.site}#play=0`);
  await ready(page);
  await findsTheCause(page);
  await findsTheCause(page);
  assert.equal(page.workers().length, 0);
});
