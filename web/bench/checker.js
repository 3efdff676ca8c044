// Times Check my script on the page, from a paste to its verdict. docs/performance.md has the method.
// usage: node checker.js SCRIPT…
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { DIST, launch, PROJECTOR, ready, serve } from "../tests/support.js";
import { median, ROUNDS } from "./rounds.js";

/** How long a user takes to go and copy a script. */
const COPYING_MS = 3000;
const PLACES = { "in the open door": "check", "on another screen": "play=0" };
const [browser, app] = await Promise.all([launch(), serve(DIST, { packs: true })]);

/** Milliseconds from the paste to the verdict, and the longest gap between the page's timers meanwhile. */
function watchPaste() {
  const hasVerdict = () => document.querySelector("[data-control=verdict]")?.textContent.startsWith("This script");
  window.watched = new Promise((resolve) => {
    document.addEventListener("paste", () => {
      const start = performance.now();
      const look = (last, longest) => {
        const now = performance.now();
        if (hasVerdict()) resolve([now - start, Math.max(longest, now - last)]);
        else setTimeout(look, 0, now, Math.max(longest, now - last));
      };
      look(start, 0);
    }, true);
  });
}

/** In a profile of its own, so that nothing is cached. Only the checker's own door loads it ahead. */
async function paste(script, link) {
  const context = await browser.newContext({ viewport: PROJECTOR, locale: "en-US", permissions: ["clipboard-read", "clipboard-write"] });
  const page = await context.newPage();
  await page.goto(`${app.site}#${link}`);
  await ready(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), script);
  if (link === "check") await page.getByRole("textbox", { name: "Your script" }).click();
  await page.waitForTimeout(COPYING_MS);
  await page.evaluate(watchPaste);
  await page.keyboard.press("Control+v");
  const times = await page.evaluate(() => window.watched);
  await context.close();
  return times;
}

for (const path of process.argv.slice(2)) {
  for (const [place, link] of Object.entries(PLACES)) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round += 1) rounds.push(await paste(readFileSync(path, "utf8"), link));
    const [verdict, stall] = [0, 1].map((index) => median(rounds.map((times) => times[index])).toFixed(0));
    console.log(`From pasting ${basename(path)} ${place} to the verdict: ${verdict} ms, longest stall ${stall} ms`);
  }
}
await browser.close();
app.close();
