// The canvas: its size, and when it is drawn. Nothing is drawn unless the app asks and someone can see it.
import { find } from "./dom.js";
import { env } from "./env.js";

export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const root = document.documentElement;

let leastHeight = 0;
let isInView = true;
let isWanted = false;
let isStarted = false;
let pendingFrame = 0;
let isPainting = true;
/** @type {(() => void)[]} */
const whenDrawn = [];

for (const name of ["glClear", "glDrawElementsInstanced"]) {
  const paint = env[name];
  env[name] = (/** @type {number[]} */ ...numbers) => isPainting && paint(...numbers);
}

/** @returns {boolean} Whether WebGL is to be had. miniquad later gets this same context. */
export function createContext() {
  // egui smooths its own edges, and multisampling halves the frame rate without a graphics card.
  return canvas.getContext("webgl", { antialias: false, alpha: false, depth: false }) !== null;
}

/** @returns {[width: number, height: number]} What is in view, in CSS pixels. */
export function viewport() {
  return [Math.max(root.clientWidth, 1), Math.max(root.clientHeight, 1)];
}

/** @returns {[width: number, height: number]} In device pixels. */
function wantedSize() {
  const [width, height] = viewport();
  const inPixels = (/** @type {number} */ length) => Math.max(1, Math.floor(length * devicePixelRatio + 0.01));
  return [inPixels(width), inPixels(leastHeight > height + 0.5 ? leastHeight : height)];
}

function fit() {
  const [width, height] = wantedSize();
  // Exactly as large as its pixels, or the browser would blur them.
  canvas.style.width = `${width / devicePixelRatio}px`;
  canvas.style.height = `${height / devicePixelRatio}px`;
  if (canvas.width === width && canvas.height === height) return;
  [canvas.width, canvas.height] = [width, height];
  window.wasm_exports.resize(width, height);
}

/**
 * @param {number} height In CSS pixels. Past the viewport's, the page scrolls.
 * @returns {boolean} Whether that is another height than before.
 */
export function growTo(height) {
  if (height === leastHeight) return false;
  leastHeight = height;
  if (wantedSize()[1] !== canvas.height) schedule();
  return true;
}

export function schedule() {
  isWanted = true;
  const isNeeded = isInView || root.dataset.state === "loading";
  if (isStarted && isNeeded && !pendingFrame) pendingFrame = requestAnimationFrame(runFrame);
}

/**
 * Has the app act at once, as copying and going full screen must happen within the user's gesture. It paints only with
 * the browser's next frame, since without a graphics card painting is most of a frame's time.
 */
export function runFrameNow() {
  isPainting = false;
  runFrame();
  isPainting = true;
  schedule();
}

/** Lets the browser show its own controls first, as after a paste, and not make them wait for the canvas. */
export function paintLater() {
  cancelAnimationFrame(pendingFrame);
  pendingFrame = requestAnimationFrame(() => {
    pendingFrame = 0;
    setTimeout(schedule);
  });
}

/** @returns {Promise<unknown>} Once the browser has shown the app's next frame, or soon if it paints none. */
export function whenPainted() {
  return new Promise((resolve) => {
    whenDrawn.push(() => (isPainting ? setTimeout(resolve) : whenPainted().then(resolve)));
    setTimeout(resolve, 200);
  });
}

function runFrame() {
  if (!isStarted || root.dataset.state === "error") return;
  fit();
  cancelAnimationFrame(pendingFrame);
  [pendingFrame, isWanted] = [0, false];
  try {
    window.wasm_exports.frame();
  } catch (error) {
    window.showFailure("crash", String(error));
  }
  whenDrawn.splice(0).forEach((work) => work());
}

/** @param {() => void} work Runs when the present frame is on the canvas, before the browser clears it. */
export function afterDrawing(work) {
  isPainting = true;
  whenDrawn.push(work);
}

export function showReady() {
  afterDrawing(() => {
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "ready";
    window.dispatchEvent(new Event("ready"));
  });
}

export function startDrawing() {
  isStarted = true;
  new IntersectionObserver((entries) => {
    isInView = entries[entries.length - 1].isIntersecting;
    if (isWanted) schedule();
  }).observe(canvas);
  // The root's width also changes, without a resize event, when a scroll bar comes or goes.
  new ResizeObserver(schedule).observe(root);
  window.addEventListener("resize", schedule);
  watchPixelRatio();
  schedule();
}

/** It changes when the window moves to another screen. */
function watchPixelRatio() {
  const again = () => {
    schedule();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", again, { once: true });
}

/**
 * miniquad cannot rebuild its textures, so the app has to start again.
 * @param {() => void} restart
 */
export function onLostContext(restart) {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    isStarted = false;
    // A browser takes the context from the page least recently seen; restarting unseen would take another's.
    const whenSeen = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) requestAnimationFrame(restart);
    });
    whenSeen.observe(canvas);
  });
}
