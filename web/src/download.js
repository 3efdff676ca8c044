// Gets the app's own files: from the page itself if it is the single file, and otherwise from its site.

/**
 * @param {string} path
 * @returns {Uint8Array<ArrayBuffer> | undefined}
 */
export function inlined(path) {
  const text = [...document.querySelectorAll("script[data-file]")].find((file) => file.getAttribute("data-file") === path)?.textContent;
  return text ? Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)) : undefined;
}

/**
 * @param {string} path From the page's folder. It is refused if it leads to another site.
 * @param {number} most It stops soon after this many bytes.
 * @returns {Promise<Uint8Array>}
 */
export async function download(path, most) {
  const within = inlined(path);
  if (within) return within;
  const address = new URL(path, location.href);
  if (address.origin !== new URL(location.href).origin) throw new Error("another site");
  // A cache must not pair this release with another's words, nor hide a teacher's latest change.
  const response = await fetch(address, { cache: "no-cache" });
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
