// The desktop window, on a display of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { BINARY, columnsOfColour, hasFourPanels, LANE_COLOURS, until } from "./support.js";

const WIDTH = 1280;

/** Rows `top` to `bottom` of the screen, from the X window dump that Xvfb keeps up to date. */
function screen(folder, top, bottom) {
  const dump = readFileSync(join(folder, "Xvfb_screen0"));
  const start = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76);
  const data = Buffer.from(dump.subarray(start + top * WIDTH * 4, start + bottom * WIDTH * 4));
  for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2]] = [data[at + 2], data[at]];
  return { width: WIDTH, data };
}

test("the window draws four panels, and answers the mouse and the keyboard", { skip: process.platform !== "linux" }, async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "timestep-lab-"));
  const options = ["-displayfd", "1", "-screen", "0", `${WIDTH}x720x24`, "-fbdir", folder, "-nolisten", "tcp"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, DISPLAY: `:${String(await once(server.stdout, "data")).trim()}` };
  const app = spawn(BINARY, ["at=2"], { env, stdio: "inherit" });
  t.after(async () => {
    for (const child of [app, server].filter((started) => started.exitCode === null)) {
      child.kill();
      await once(child, "exit");
    }
    rmSync(folder, { recursive: true });
  });
  const input = (...words) => execFileSync("xdotool", words.map(String), { env });
  await until(() => hasFourPanels(screen(folder, 56, 566)), Boolean, "four panels");

  const outlines = () => new Set(columnsOfColour(screen(folder, 270, 420), LANE_COLOURS[1])).size;
  const graph = () => screen(folder, 270, 420).data;
  const before = graph();
  input("mousemove", 130, 676, "mousedown", 1);
  await until(() => graph().equals(before), (same) => !same, "another graph");
  input("mouseup", 1, "key", "Home");
  await until(outlines, (count) => count === 0, "an empty graph");
});
