// Asks the checker, which is fetched when it is first needed and works beside the page.
import { make } from "./dom.js";
import { download } from "./download.js";
import { whenPainted } from "./surface.js";

/** Far longer than the checker's fuel lasts on a slow device. */
const LONGEST_CHECK_MS = 30_000;

/** @typedef {{ script: string, address: string, wasm: WebAssembly.Module }} Files */
/** @typedef {{ check: Check, end: () => void }} Runner */

/** @type {Promise<Files> | undefined} */
let files;

/** @returns {Promise<Files>} */
async function fetchFiles() {
  try {
    const [code, bytes] = await Promise.all([download("checker.js", Infinity), download("checker.wasm", Infinity)]);
    const script = new TextDecoder().decode(code);
    // A sign-in page may come in a file's place.
    if (script.trimStart().startsWith("<")) throw new Error("not the checker");
    // Held here, the code that the browser has optimised outlives each worker.
    const wasm = await WebAssembly.compile(/** @type {Uint8Array<ArrayBuffer>} */ (bytes));
    // From `file://` and in a sandbox, a worker cannot be started from a file.
    return { script, wasm, address: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
  } catch (cause) {
    files = undefined;
    throw new Error("not-loaded", { cause });
  }
}

/** @type {(files: Files) => Check} */
function startInPage({ script }) {
  document.head.appendChild(make("script", script)).remove();
  return window.checkInPage;
}

/** @type {(files: Files) => Runner} */
function start(files) {
  /** @type {Worker} */
  let worker;
  try {
    worker = new Worker(files.address);
  } catch {
    return { check: startInPage(files), end() {} };
  }
  /** @type {Runner} */
  const runner = {
    check: (task) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        // The checker catches its own faults, so this is a worker that was not allowed to start.
        worker.onerror = (event) => {
          event.preventDefault();
          runner.check = startInPage(files);
          resolve(runner.check(task));
        };
        worker.postMessage(task);
      }),
    end: () => worker.terminate(),
  };
  return runner;
}

/**
 * A checker that keeps its worker from one question to the next. A new question ends an unanswered one.
 * @returns {(question: Question) => Promise<string | Uint8Array>} An error's message is "not-loaded",
 *   "failed", "too-slow" or "replaced".
 */
function createChecker() {
  /** @type {Runner | undefined} */
  let runner;
  /** @type {((why: string) => void) | undefined} */
  let giveUp;
  return (question) =>
    new Promise((resolve, reject) => {
      giveUp?.("replaced");
      let timer = 0;
      const fail = (/** @type {string} */ why) => {
        if (giveUp !== fail) return;
        clearTimeout(timer);
        // After a trap, the module's memory is not to be trusted.
        runner?.end();
        runner = giveUp = undefined;
        reject(new Error(why));
      };
      giveUp = fail;
      const ask = async () => {
        const loaded = await (files ??= fetchFiles());
        if (giveUp !== fail) return;
        timer = setTimeout(fail, LONGEST_CHECK_MS, "too-slow");
        const answer = await (runner ??= start(loaded)).check({ wasm: loaded.wasm, question });
        if (giveUp !== fail || !answer) return fail("failed");
        clearTimeout(timer);
        giveUp = undefined;
        resolve(answer);
      };
      ask().catch((error) => fail(error.message));
    });
}

const [forApp, forCallers] = [createChecker(), createChecker()];

/** @type {(send: Send, number: number, submission: Uint8Array) => void} */
export function diagnoseForApp(send, number, submission) {
  // The bytes are a view of the app's memory, good only during this call.
  const question = submission.slice();
  // With few cores, the checker would slow the painting of what was just pasted, and the page waits for that.
  whenPainted().then(() => forApp(question)).then(
    (report) => send("diagnosed", String(number), "", /** @type {Uint8Array} */ (report)),
    (error) => error.message === "replaced" || send("diagnosed", String(number), error.message),
  );
}

/** The first question is then answered about twice as soon. If this fails, that question tries again. */
export function prepareChecker() {
  if (!files) forApp(null).catch(() => {});
}

/** @type {Record<string, string>} */
const FAILURES = { "not-loaded": "The checker could not be downloaded.", "too-slow": "The check took too long and was stopped." };

/** @type {Promise<unknown>} Callers wait their turn, so that each gets an answer. */
let lastTurn = Promise.resolve();

/**
 * @param {string} [text]
 * @returns {Promise<object>} The entry that `timestep-lab diagnose - --format json` prints.
 */
export async function diagnose(text = "") {
  const turn = lastTurn.then(() => forCallers(String(text)));
  lastTurn = turn.catch(() => {});
  const json = await turn.catch((error) => Promise.reject(new Error(FAILURES[error.message] ?? "The checker failed on this script.")));
  return JSON.parse(String(json));
}
