// Playwright drives only its own build of Firefox, so this looks at the system's from outside.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { onLinux, openDisplay } from "./display.js";
import { changedPixels, DIST, findProgram, hasFourPanels, until } from "./support.js";

const PREFERENCES = {
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
  "webgl.force-enabled": true,
};

test("Firefox draws the four panels and answers a slider", onLinux, async (t) => {
  const display = await openDisplay(t);
  const profile = join(display.folder, "profile");
  mkdirSync(profile);
  writeFileSync(join(profile, "user.js"), Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(""));
  const address = `${pathToFileURL(join(DIST, "timestep-lab.html"))}#at=2`;
  display.start(findProgram("firefox-esr", "firefox"), "--offline", "--no-remote", "--profile", profile, "--kiosk", "--width", "1280", "--height", "720", address);

  await until(() => hasFourPanels(display.picture(56, 596)), Boolean, "four panels");
  const before = display.picture(436, 544);
  display.input("mousemove", 65, 690, "mousedown", 1, "mousemove", 130, 690, "mouseup", 1);
  await until(() => changedPixels(display.picture(436, 544), before), (count) => count > 1000);
});
