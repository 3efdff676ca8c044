// Memory, and whether it stays level under random input.

const LINKS = ["", "scene=jump", "scene=input", "scene=tunnel", "scene=smooth", "scene=spiral", "scene=engines", "scene=ship", "scene=fall", "scene=gallery", "scene=sandbox", "lesson=area", "lesson=input"];
const KEYS = [" ", "ArrowRight", "ArrowUp", "m", "t", "v", "r", "Escape"];
/** These leave the page, or lead to runs of hours, which are measured apart. */
const LEFT_OUT = /full-screen|capture|lesson-file|lesson-save|item-(svg|csv|png|precision|formulas)|duration/;

/** The wasm memory, which never shrinks, and the JavaScript heap after a collection. */
export async function megabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return Math.round((usedSize + (await page.evaluate(() => window.wasm_memory.buffer.byteLength))) / 1e6);
}

/** Gives the memory after each minute. */
export async function soak(page, minutes) {
  let seed = 1;
  const share = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const any = (items) => items[Math.floor(share() * items.length)];
  const [readings, start] = [[], Date.now()];
  for (let event = 0; readings.length < minutes; event += 1) {
    const reachable = await page.locator(".mirror:not([inert]) > :is(button, [type=range])").evaluateAll((all) => all.map((element) => element.dataset.control));
    const id = any(reachable.filter((name) => !LEFT_OUT.test(name)));
    if (event % 40 === 0) await page.evaluate((link) => (location.hash = link), any(LINKS));
    else if (share() < 0.25 || !id) await page.keyboard.press(any(KEYS));
    else await page.mouse.click(...(await page.evaluate(pointOn, [id, share()])));
    if (Date.now() - start > 60_000 * (readings.length + 1)) readings.push(await megabytes(page));
  }
  if ((await page.getAttribute("html", "data-state")) !== "ready") throw new Error("the app crashed");
  return readings;
}

function pointOn([id, share]) {
  const box = document.querySelector(`[data-control="${id}"]`)?.getBoundingClientRect() ?? new DOMRect();
  return [box.x + box.width * share, box.y + box.height * 0.6];
}
