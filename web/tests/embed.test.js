// The element <timestep-lab>, on a page of another origin.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as support from "./support.js";

const { button, control, linkBecomes, linkValue, readyFrame, results, until } = support;
const lab = support.useLab();

const LISTEN = `<script>
  window.heard = [];
  for (const type of ["ready", "change", "error"]) {
    addEventListener(type, (event) => event.detail && heard.push({ type, ...event.detail }), true);
  }
</script>`;
const host = (t, body, options) => lab.openHost(t, `${LISTEN}<script src="${lab.server.site}embed.js"></script>${body}`, options);
const frameOf = (page, index = 0) => readyFrame(page.locator("timestep-lab iframe").nth(index));
const hears = (page, check) => until(() => page.evaluate(() => window.heard), (heard) => heard.some(check));

test("attributes are link keys, and it follows their changes", async (t) => {
  const page = await host(t, '<timestep-lab scene="jump" fps="30" height="1" gravity="18" play="0" class="wide"></timestep-lab>');
  const frame = await frameOf(page);
  assert.deepEqual((await results(frame))[2].slice(1, 3), ["30 FPS", "0.90 m"]);
  await hears(page, (event) => event.type === "ready" && event.link.includes("height=1&"));

  await page.mouse.click(...(await support.onSlider(frame, "step", 0)));
  await page.locator("timestep-lab").evaluate((element) => element.setAttribute("fps", "60"));
  await linkBecomes(frame, "fps", "60");
  assert.equal(await linkValue(frame, "step"), "0.001");
  await page.locator("timestep-lab").evaluate((element) => element.removeAttribute("height"));
  await linkBecomes(frame, "height", "2.5");
  assert.ok((await page.evaluate(() => window.heard)).every((event) => event.type !== "error"));
});

test("a bad attribute is reported, and leaves the last good value", async (t) => {
  const page = await host(t, '<timestep-lab scene="jump" fps="31" height="1" play="0"></timestep-lab>');
  const [frame, element] = [await frameOf(page), page.locator("timestep-lab")];
  await hears(page, (event) => event.type === "ready");
  await element.evaluate((embed) => embed.setAttribute("fps", "fast"));
  await hears(page, (event) => event.type === "error" && event.message.includes("fps cannot be “fast”"));
  assert.equal(await linkValue(frame, "fps"), "31");

  // These two start afresh from the attributes.
  await element.evaluate((embed) => embed.setAttribute("scene", "jmup"));
  await hears(page, (event) => event.type === "error" && event.message.includes("scene cannot be “jmup”"));
  await element.evaluate((embed) => embed.removeAttribute("height"));
  await element.evaluate((embed) => embed.set({ gravity: 18 }));
  await linkBecomes(frame, "gravity", "18");
  assert.deepEqual(await Promise.all(["scene", "fps", "height"].map((key) => linkValue(frame, key))), ["jump", "31", "2.5"]);
});

test("set, play and pause work, also before it is ready, and events tell of changes and errors", async (t) => {
  const script = '<script>document.querySelector("timestep-lab").set({ fps: 20, duration: 600 })</script>';
  const page = await host(t, `<timestep-lab play="0"></timestep-lab>${script}`);
  const [frame, element] = [await frameOf(page), page.locator("timestep-lab")];
  await hears(page, (event) => event.type === "change" && event.link.includes("fps=20&"));
  await element.evaluate((embed) => embed.play());
  await button(frame, "Pause").waitFor();
  await until(() => element.evaluate((embed) => embed.playing), Boolean);
  await element.evaluate((embed) => embed.pause());
  await button(frame, "Play").waitFor();

  await element.evaluate((embed) => embed.set({ scene: "tunnel", fps: 0 }));
  await hears(page, (event) => event.type === "error" && event.message.includes("fps cannot be “0”"));
  await until(() => results(frame), (rows) => rows[0][0] === "Variable step");
});

test("only the host's messages count, and only the frame's", async (t) => {
  const page = await host(t, '<timestep-lab play="0"></timestep-lab><iframe id="other" title="Other" srcdoc="other"></iframe>');
  const frame = await frameOf(page);
  await hears(page, (event) => event.type === "ready");
  const other = await (await page.locator("#other").elementHandle()).contentFrame();
  await other.evaluate(() => {
    const app = parent.document.querySelector("timestep-lab").shadowRoot.querySelector("iframe").contentWindow;
    app.postMessage({ timestepLab: "hello" }, "*");
    app.postMessage({ timestepLab: "change", link: "drag=3" }, "*");
    parent.postMessage({ timestepLab: "error", message: "forged" }, "*");
  });
  await page.locator("timestep-lab").evaluate((embed) => embed.set("fps=5"));
  await hears(page, (event) => event.link?.includes("fps=5&"));
  assert.equal(await linkValue(frame, "drag"), "0");
  assert.ok((await page.evaluate(() => window.heard)).every((event) => event.type !== "error"));
});

test("it sizes itself, so that the frame never scrolls", async (t) => {
  const page = await host(t, '<timestep-lab play="0"></timestep-lab>', { viewport: { width: 834, height: 900 } });
  const frame = await frameOf(page);
  const height = async () => (await page.locator("timestep-lab").boundingBox()).height;
  const fits = () => until(() => frame.evaluate(() => document.documentElement.scrollHeight - innerHeight), (extra) => extra === 0);
  assert.equal(await height(), 504);
  await page.setViewportSize({ width: 390, height: 900 });
  const closed = await until(height, (found) => found >= 760);
  await control(frame, "more").click();
  await until(height, (found) => found > closed);
  await fits();
  await control(frame, "more").click();
  await until(height, (found) => found <= closed + 20);
});

test("ten on a page load as they come near, and all work", async (t) => {
  const embeds = Array.from({ length: 10 }, (_, index) => `<timestep-lab fps="${index + 1}" at="2"></timestep-lab><p style="height:300px">Text</p>`);
  const page = await host(t, embeds.join(""), { viewport: { width: 834, height: 600 } });
  await frameOf(page);
  assert.equal(await page.locator("timestep-lab iframe[src]").count(), 2);
  for (const index of [...embeds.keys(), 0]) {
    const element = page.locator("timestep-lab").nth(index);
    await element.evaluate((embed) => embed.scrollIntoView());
    const frame = await frameOf(page, index);
    assert.equal((await results(frame))[2][2], `${(12 + 5 / (index + 1)).toFixed(2)} m`);
    await until(async () => support.hasFourPanels(await support.picture(page, { x: 0, y: 0, width: 834, height: 362 })), Boolean);
  }
});

test("it reports a site that cannot be loaded", async (t) => {
  const block = (page) => page.route("**/index.html", (route) => route.fulfill({ status: 403, body: "Blocked" }));
  const page = await lab.openHost(t, `${LISTEN}<script src="${lab.server.site}embed.js"></script><timestep-lab></timestep-lab>`, {}, block);
  await hears(page, (event) => event.type === "error" && event.message.includes("could not be loaded"));
});

test("the sample course page has three embeds that work, and asks no other host for anything", async (t) => {
  const page = await lab.newPage(t);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${lab.server.site}course.html`);
  for (const [index, lane] of ["Per frame", "Per frame", "Variable step"].entries()) {
    await page.locator("timestep-lab").nth(index).scrollIntoViewIfNeeded();
    const frame = await frameOf(page, index);
    assert.equal((await results(frame))[0][0], lane);
    assert.equal(await frame.getByRole("alert").count(), 0);
  }
  await button(page, "Try the average velocity").click();
  await linkBecomes(await frameOf(page, 1), "integrator", "average");
  assert.ok(asked.length > 5);
  assert.deepEqual(asked.filter((address) => !address.startsWith(lab.server.site)), []);
});
