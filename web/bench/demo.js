// Records the README's animation from the real app. Usage: node demo.js DIST OUT.gif
// Each picture is a paused link, so the result does not depend on how fast this machine is.
import { writeFileSync } from "node:fs";
import { encode } from "modern-gif";
import { launch, picture, ready, serve } from "../tests/support.js";

const VIEWPORT = { width: 1280, height: 720 };
const FRAME_MS = 80;
const LARGEST_BYTES = 1_500_000;
/** Each plays the run from 0 to `until` seconds in `frames` pictures, and rests on the last. */
const SHOTS = [
  { link: "scene=motion", until: 2, frames: 25, restMs: 1100 },
  { link: "scene=motion&view=focus&lane=delta", until: 2, frames: 20, restMs: 700 },
  { link: "scene=jump", until: 2, frames: 25, restMs: 1000 },
];

/** @returns {Promise<{ data: Uint8Array, delay: number }[]>} Each picture, with how long it stays in ms. */
async function record(dist) {
  const [browser, server] = await Promise.all([launch(), serve(dist)]);
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, locale: "en-US", colorScheme: "light" });
    await page.goto(`${server.site}#play=0`);
    await ready(page);
    const pictures = [];
    for (const { link, until, frames, restMs } of SHOTS) {
      for (let frame = 0; frame <= frames; frame += 1) {
        await show(page, `${link}&play=0&at=${((until * frame) / frames).toFixed(3)}`);
        pictures.push({ data: new Uint8Array((await picture(page)).data), delay: frame === frames ? restMs : FRAME_MS });
      }
    }
    return pictures;
  } finally {
    await browser.close();
    server.close();
  }
}

/** The app spells a link out in the address once it has opened it, and leaves one with a mistake as it is. */
async function show(page, link) {
  await page.evaluate((pairs) => (location.hash = pairs), link);
  await page.waitForFunction((pairs) => location.hash !== `#${pairs}`, link);
  await page.getByText("Simulating…").waitFor({ state: "detached" });
}

const [dist, out] = process.argv.slice(2);
const bytes = new Uint8Array(await encode({ ...VIEWPORT, frames: await record(dist), maxColors: 255 }));
if (bytes.length > LARGEST_BYTES) throw new Error(`the animation has ${bytes.length} bytes, and may have ${LARGEST_BYTES}`);
writeFileSync(out, bytes);
console.log(`${out}: ${Math.round(bytes.length / 1000)} KB`);
