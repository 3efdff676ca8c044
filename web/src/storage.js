// What the app remembers between visits. A sandbox or a school may forbid that, and the store may be full.

const PREFIX = "timestep-lab/";

/** @type {(key: string) => string | undefined} */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string | undefined} value Without one, the key is forgotten.
 * @returns {boolean} Whether it has worked.
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {() => void} changed Called when another tab has stored something. */
export function watchStorage(changed) {
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && changed());
}
