// Gets the app's own files: from the page itself if it is the single file, and otherwise from its site.

const LONGEST_SILENCE_MS = 15_000;

/**
 * @param {string} path
 * @returns {Uint8Array<ArrayBuffer> | undefined}
 */
export function inlined(path) {
  const text = [...document.querySelectorAll("script[data-file]")].find((file) => file.getAttribute("data-file") === path)?.textContent;
  if (!text) return undefined;
  // `Uint8Array.from` with a function would stall the page.
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/**
 * Starts a download that is given up once the server has been silent for too long.
 * @param {string | URL} address
 * @param {RequestInit} [options]
 * @returns {Promise<Response>} Its body fails with a `TimeoutError` too.
 */
export async function fetchUntilSilent(address, options = {}) {
  const stop = new AbortController();
  let timer = 0;
  const heard = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(new DOMException("No answer", "TimeoutError")), LONGEST_SILENCE_MS);
  };
  heard();
  const response = await fetch(address, { ...options, signal: stop.signal });
  if (!response.ok || !response.body) return response;
  const watch = new TransformStream({
    transform(piece, next) {
      heard();
      next.enqueue(piece);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body.pipeThrough(watch), response);
}

/**
 * A redirect to a sign-in on another site fails as a broken connection does, unless it is not followed.
 * @param {URL} address
 */
async function isRedirected(address) {
  const response = await fetchUntilSilent(address, { redirect: "manual", cache: "no-store" }).catch(() => undefined);
  return response?.type === "opaqueredirect";
}

/**
 * @param {string} path From the page's folder. It is refused if it leads to another site.
 * @param {number} most It stops soon after this many bytes.
 * @returns {Promise<Uint8Array>} An error's message is "no-answer", "sign-in", or words for the user.
 */
export async function download(path, most) {
  const within = inlined(path);
  if (within) return within;
  const address = new URL(path, location.href);
  if (address.origin !== new URL(location.href).origin) throw new Error("another site");
  try {
    // A cache must not pair this release with another's words, nor hide a teacher's latest change.
    return await readUpTo(most, await fetchUntilSilent(address, { cache: "no-cache" }));
  } catch (error) {
    if (error instanceof DOMException) throw new Error("no-answer");
    throw error instanceof TypeError && (await isRedirected(address)) ? new Error("sign-in") : error;
  }
}

/** @type {(most: number, response: Response) => Promise<Uint8Array>} */
async function readUpTo(most, response) {
  if (response.status === 401) throw new Error("sign-in");
  if (!response.ok || !response.body) throw new Error(`${response.status} ${response.statusText}`.trim());
  const [reader, pieces] = [response.body.getReader(), /** @type {Uint8Array<ArrayBuffer>[]} */ ([])];
  for (let size = 0; size <= most; ) {
    const { value } = await reader.read();
    if (!value) break;
    size += value.length;
    pieces.push(value);
  }
  void reader.cancel();
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
