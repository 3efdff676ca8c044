// Joins wasm-bindgen, miniquad and the page, and starts the app.
import { init, run, send as queue, start } from "bindings";
import { currentAddress, currentOrigin, flushLink, showLink, watchAddress } from "./address.js";
import { copy } from "./clipboard.js";
import { diagnose, diagnoseForApp, prepareChecker } from "./diagnose.js";
import { download, fetchUntilSilent, inlined } from "./download.js";
import { env } from "./env.js";
import { serveHost } from "./figure/engine.js";
import { ENGINE_NAME, isFigureLink } from "./figure/link.js";
import { showFigure } from "./figure/page.js";
import { record } from "./figure/record.js";
import { forwardFiles, offerText, pickFile, readOffered, save } from "./files.js";
import { obeyHost, tellHost } from "./guest.js";
import { forwardKeys } from "./keys.js";
import { showControls } from "./mirror.js";
import { makePackage } from "./package.js";
import { forwardPointer } from "./pointer.js";
import { recordFrames } from "./recorder.js";
import { becomeWhole, fetchRest, isWhole, offerExports } from "./rest.js";
import { showSummary } from "./results.js";
import { enrolment, launchLink, reportToCourse } from "./scorm.js";
import { recall, remember, watchStorage } from "./storage.js";
import { afterDrawing, canvas, createContext, growTo, onLostContext, runFrameNow, schedule, showReady, startDrawing, viewport } from "./surface.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** The folder of the guide, which only the site has beside it. */
const guide = document.querySelector("link[rel=help]")?.getAttribute("href")?.replace("index.html", "");

/** @type {string[]} */
let keysInUse = [];
let isSending = false;
const state = { link: currentAddress().replace(/^#/, ""), playing: false };

const showNoDownload = (/** @type {unknown} */ error) => void window.showFailure("download", String(error));

/** @type {Send} */
function send(kind, target = "", text = "", bytes = undefined) {
  if (document.documentElement.dataset.state === "error") return;
  // The user may be asking for anything. Events that wait here keep their order.
  if (!isWhole() && kind !== "fetched" && kind !== "blur") {
    return void becomeWhole().then(() => send(kind, target, text, bytes), (error) => kind === "stored" || showNoDownload(error));
  }
  queue(kind === "keyrepeat" ? "keydown" : kind, target, text, bytes);
  // A frame can move the focus, and so cause an event. That one must wait for the next frame.
  // Pieces of a file wait too, so that the browser gets to show how far it has come.
  // So does a key's repeat: drawing for each would hold up its release on a slow device.
  if (isSending || kind === "piece" || kind === "one-of-several" || kind === "keyrepeat") return schedule();
  // The first frame acts on the event. The second gives the controls what came of it.
  runFrameNow();
  runFrameNow();
}

/** @type {(making: Promise<Blob>, nameOf: (file: Blob) => string) => void} */
function saveWhenMade(making, nameOf) {
  making.then(
    (file) => {
      save(nameOf(file), file);
      send("saved", "", nameOf(file));
    },
    (error) => send("not-saved", "", error.message),
  );
}

/** `Page` in src/platform/web.rs. */
const page = {
  seconds: () => performance.now() / 1000,
  surroundings: () => {
    const flags = [prefersDark.matches, reducesMotion.matches, Boolean(document.fullscreenEnabled), Boolean(guide)];
    return Float32Array.from([...viewport(), devicePixelRatio, ...flags.map(Number)]);
  },
  address: () => location.href,
  /** @type {(field: string, text: string) => void} */
  copy: (field, text) => void copy(field, text).then((hasWorked) => send(hasWorked ? "copied" : "not-copied")),
  languages: () => navigator.languages.join(),
  /** @type {(path: string, most: number) => void} */
  fetch: (path, most) =>
    void download(path, most).then(
      (bytes) => send("fetched", path, "", bytes),
      (error) => send("fetched", path, error.message),
    ),
  pickFile,
  readOffered: (/** @type {number} */ from) => readOffered(send, from),
  paste: () =>
    void (async () => navigator.clipboard.readText())().then(
      (text) => offerText(send, text),
      () => send("not-pasted"),
    ),
  /** @type {(number: number, submission: Uint8Array) => void} */
  diagnose: (number, submission) => diagnoseForApp(send, number, submission),
  prepareChecker,
  recordFrames: (/** @type {number} */ seconds) => void recordFrames(seconds).then((text) => send("recorded", "", text)),
  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
  save: (name, bytes) => save(name, new Blob([bytes])),
  savePicture: (/** @type {string} */ name) => afterDrawing(() => canvas.toBlob((png) => png && save(name, png))),
  /** @type {(name: string, link: string) => void} */
  saveAnimation: (name, link) => saveWhenMade(record(link), (video) => `${name}.${video.type.includes("mp4") ? "mp4" : "webm"}`),
  /** @type {(name: string, title: string, link: string) => void} */
  savePackage: (name, title, link) => saveWhenMade(makePackage(title, link), () => name),
  enrolment: (/** @type {string} */ field) => enrolment[field],
  report: (/** @type {string} */ json) => reportToCourse(JSON.parse(json)),
  openAddress: (/** @type {string} */ address) => void window.open(address, "_blank", "noopener"),
  openGuide: (/** @type {string} */ slug) => void window.open(`${guide}${slug}.html`, "_blank", "noopener"),
  isEmbedded: () => window.parent !== window,
  showResult: (/** @type {string} */ json) => tellHost("result", { result: JSON.parse(json) }),
  recall,
  remember,
  showReady,
  showLanguage: (/** @type {string} */ code) => void window.showLanguage(code),
  /** @param {number} height */
  growTo(height) {
    if (growTo(height)) tellHost("height", { height });
  },
  holdLink: (/** @type {string} */ link) => void (window.heldLink = link),
  /** @type {typeof showLink} */
  showLink(link, origin, isNewPlace) {
    showLink(link, origin, isNewPlace);
    tellHost("state", Object.assign(state, { link }));
  },
  toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
    change?.catch((error) => console.warn(error));
  },
  /** @param {string} json */
  showControls(json) {
    /** @type {Mirror} */
    const mirror = JSON.parse(json);
    keysInUse = mirror.keys;
    isSending = true;
    showControls(mirror, send);
    isSending = false;
  },
  showSummary: (/** @type {string} */ json) => showSummary(JSON.parse(json)),
  showPlaying: (/** @type {boolean} */ playing) => tellHost("state", Object.assign(state, { playing })),
  showProblem: (/** @type {string} */ message) => tellHost("error", { message }),
  /** @param {string} cause */
  showPanic(cause) {
    flushLink();
    window.showFailure("crash", cause);
  },
};

/** @returns {Promise<Response>} From the page itself if it is the single file. */
async function downloadWasm() {
  const within = inlined("timestep-lab.wasm");
  if (within) return new Response(within, { headers: { "Content-Type": "application/wasm" } });
  const response = await fetchUntilSilent(document.getElementById("wasm")?.getAttribute("href") ?? "");
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response;
}

/**
 * Compiles it as it arrives.
 * @param {Response} response
 * @param {boolean} needsRest
 */
async function loadWasm(response, needsRest) {
  const spare = response.clone();
  try {
    const exports = await init({ module_or_path: response });
    offerExports(exports);
    return needsRest ? await becomeWhole().then(() => exports, showNoDownload) : exports;
  } catch (error) {
    // A broken connection, or a sign-in page in the file's place, is no fault of the browser's.
    const text = await spare.text().catch(() => "");
    window.showFailure(text.startsWith("\0asm") ? "wasm" : "download", String(error));
    return undefined;
  }
}

/**
 * @param {string} [link]
 * @returns {object} What `timestep-lab run --format json` prints.
 */
function runLink(link = "") {
  try {
    return JSON.parse(run(String(link)));
  } catch (problem) {
    throw typeof problem === "string" ? new Error(problem) : problem;
  }
}

async function boot() {
  window.hasScript = true;
  if (typeof WebAssembly !== "object") return window.showFailure("wasm");
  // miniquad's own handlers swallow the wheel, F5, Tab and paste, and its loop never rests.
  Object.assign(env, { run_animation_loop() {}, setup_canvas_size() {}, sapp_schedule_update: schedule });
  // A course system may add a query of its own.
  const address = launchLink === undefined ? currentAddress() : location.hash || `#${launchLink}`;
  const isEngine = window.name === ENGINE_NAME && window.parent !== window;
  const needsRest = address !== "" || isEngine;
  if (needsRest) fetchRest();
  const loading = downloadWasm().then((response) => loadWasm(response, needsRest), showNoDownload);
  if (isEngine) return serveHost(loading);
  const isFigure = isFigureLink(currentAddress());
  const canDraw = isFigure || createContext();
  const exports = await loading;
  if (!exports) return;
  window.timestepLab = { run: runLink, diagnose };
  if (isFigure) return showFigure();
  if (!canDraw) return window.showFailure("webgl");

  [window.wasm_memory, window.wasm_exports] = [exports.memory, exports];
  window.init_plugins(window.plugins);
  start(page, address, currentOrigin());
  // If this fails, the first thing that needs the rest tries again.
  window.addEventListener("ready", () => void becomeWhole().catch(() => {}));
  obeyHost(send);
  forwardFiles(send);
  forwardPointer();
  forwardKeys(send, () => keysInUse);
  watchAddress(() => (isFigureLink(currentAddress()) ? location.reload() : send("open", currentOrigin(), currentAddress())));
  watchStorage(() => send("stored"));
  prefersDark.addEventListener("change", schedule);
  onLostContext(() => {
    flushLink();
    location.reload();
  });
  startDrawing();
}

boot().catch((error) => window.showFailure("crash", String(error)));
