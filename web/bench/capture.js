// A capture as large as an hour of play makes it.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button } from "../tests/support.js";

const FRAMES = 3600 * 240;
/** As many as PresentMon 2 writes. */
const OTHER_COLUMNS = Array.from({ length: 20 }, (_, index) => index);

/** Gives the file's size, and what `measure` says of the page once it has read the file. */
export async function loadHourLongCapture(page, measure) {
  const header = ["Application,ProcessID,SwapChainAddress,MsBetweenPresents", ...OTHER_COLUMNS.map((index) => `Other${index}`)];
  const rest = OTHER_COLUMNS.map((index) => (index * 1.2345).toFixed(4));
  const rows = Array.from({ length: FRAMES }, (_, frame) => `game.exe,7,0x1,${(4 + (frame % 7) / 18).toFixed(4)},${rest}\r\n`);
  const text = `${header}\r\n${rows.join("")}`;
  const folder = mkdtempSync(join(tmpdir(), "timestep-lab-"));
  writeFileSync(join(folder, "hour.csv"), text);
  // So that the page's clock does not count the writing.
  await page.reload();
  await button(page, "Options").waitFor();
  await page.setInputFiles("#picker", join(folder, "hour.csv"));
  await button(page, "Run this stretch").waitFor({ timeout: 300_000 });
  rmSync(folder, { recursive: true });
  return `${await measure(page)}, from a file of ${Math.round(text.length / 1e6)} MB`;
}
