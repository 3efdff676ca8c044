// A display of the tests' own, with a real pointer and keyboard, for programs that Playwright cannot drive.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const WIDTH = 1280;

export const onLinux = { skip: process.platform !== "linux" };

/** It and all that it started end with the test. */
export async function openDisplay(test) {
  const folder = mkdtempSync(join(tmpdir(), "timestep-lab-"));
  const options = ["-displayfd", "1", "-screen", "0", `${WIDTH}x720x24`, "-fbdir", folder, "-nolisten", "tcp"];
  const started = [spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] })];
  const env = { ...process.env, HOME: folder, DISPLAY: `:${String(await once(started[0].stdout, "data")).trim()}` };
  test.after(async () => {
    for (const child of started.reverse()) {
      if (child.exitCode === null && child.kill()) await once(child, "exit");
    }
    rmSync(folder, { recursive: true, maxRetries: 10 });
  });
  const run = (program, ...words) => execFileSync(program, words.map(String), { env, encoding: "utf8", stdio: "pipe" });
  return {
    folder,
    run,
    start: (program, ...words) => started.push(spawn(program, words, { env, stdio: "ignore" })),
    input: (...words) => run("xdotool", ...words),
    /** Rows `top` to `bottom`, from the X window dump that Xvfb keeps up to date. */
    picture(top, bottom) {
      const dump = readFileSync(join(folder, "Xvfb_screen0"));
      const start = dump.readUInt32BE(0) + 12 * dump.readUInt32BE(76);
      const data = Buffer.from(dump.subarray(start + top * WIDTH * 4, start + bottom * WIDTH * 4));
      for (let at = 0; at < data.length; at += 4) [data[at], data[at + 2]] = [data[at + 2], data[at]];
      return { width: WIDTH, data };
    },
  };
}
