// The checker's own script, beside its wasm. It runs as a worker, or in the page where workers are forbidden.
import { answer, diagnose, init } from "checker-bindings";

/** @type {Check} */
async function check({ wasm, question }) {
  try {
    await init({ module_or_path: wasm });
    return typeof question === "string" ? diagnose(question) : answer(question);
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

if (typeof document === "undefined") self.onmessage = async ({ data }) => self.postMessage(await check(data));
else window.checkInPage = check;
