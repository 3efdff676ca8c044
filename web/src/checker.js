// The checker's own script, beside its wasm. It runs as a worker, or in the page where workers are forbidden.
import { answer, diagnose, init, warm_up } from "checker-bindings";

const isWorker = typeof document === "undefined";

/** @type {Check} */
async function check({ wasm, question }) {
  try {
    await init({ module_or_path: wasm });
    if (question !== null) return typeof question === "string" ? diagnose(question) : answer(question);
    // The page itself would stand still meanwhile.
    if (isWorker) warm_up();
    return "ready";
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

if (isWorker) self.onmessage = async ({ data }) => self.postMessage(await check(data));
else window.checkInPage = check;
