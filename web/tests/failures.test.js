// Whatever goes wrong, the page says so in plain words.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, ready, results, useLab } from "./support.js";

const lab = useLab();

async function failure(page) {
  await page.waitForSelector("html[data-state=error]", { state: "attached" });
  return page.getByRole("alert").innerText();
}

test("a bad value gives a notice, and the rest of the link opens", async (t) => {
  const page = await lab.open(t, "fps=5&step=9&<b>x</b>=1");
  const notice = await page.getByRole("alert").textContent();
  assert.match(notice, /step cannot be “9”\. It takes a number from 0\.001 to 0\.5\ss\./);
  assert.match(notice, /no key “<b>x<\/b>”/);
  assert.equal((await results(page))[2][2], "13.00 m");
  assert.match(page.url(), /step=9/);
});

test("a loading indicator shows until the first frame", async (t) => {
  const page = await lab.newPage(t);
  const asked = new Promise((hold) => page.route("**/*.wasm*", hold));
  await page.goto(lab.server.site, { waitUntil: "commit" });
  await page.getByText("Loading Timestep Lab").waitFor();
  await (await asked).continue();
  await ready(page);
  assert.ok(await page.getByText("Loading Timestep Lab").isHidden());
});

for (const [what, pattern, answer] of [
  ["wasm is missing", "**/*.wasm*", (route) => route.fulfill({ status: 404 })],
  ["wasm is cut off by the network", "**/*.wasm*", (route) => route.abort()],
  ["wasm is a sign-in page", "**/*.wasm*", (route) => route.fulfill({ body: "<h1>Sign in</h1>" })],
  ["script is blocked", "**/*.js*", (route) => route.abort()],
]) {
  test(`when the ${what}, the page says that the download failed`, async (t) => {
    const page = await lab.newPage(t);
    await page.route(pattern, answer);
    await page.goto(`${lab.server.site}#fps=5`);
    assert.match(await failure(page), /could not be downloaded/);
    await page.unroute(pattern);
    await page.getByRole("link", { name: "Try again" }).click();
    await ready(page);
    assert.equal((await results(page))[2][1], "5 FPS");
  });
}

test("without WebGL, the page says so", async (t) => {
  const browser = await launch(["--disable-3d-apis"]);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(lab.server.site);
  assert.match(await failure(page), /draws with WebGL/);
});

test("without JavaScript, the page says so", async (t) => {
  const page = await lab.newPage(t, { javaScriptEnabled: false });
  await page.goto(lab.server.site);
  assert.match(await page.locator("#status").innerText(), /^Timestep Lab needs JavaScript/);
});

test("after a crash, the page says so and offers a link with the rule that was being typed", async (t) => {
  const page = await lab.open(t, "scene=sandbox&play=0");
  await page.evaluate(() => {
    const clear = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (mask) {
      if (window.heldLink.includes("mine")) throw new Error("a fault");
      clear.call(this, mask);
    };
    // As in a sandbox, where the address bar cannot hold the link.
    history.replaceState = () => {};
  });
  await page.locator("textarea").fill("double x; // mine");
  await page.setViewportSize({ width: 1000, height: 700 });
  assert.match(await failure(page), /fault of its own/);
  await page.getByRole("link", { name: "Try again" }).click();
  await ready(page);
  assert.equal(await page.locator("textarea").inputValue(), "double x; // mine");
});
