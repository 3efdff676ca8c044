// What the app remembers between visits. A sandbox or a school may forbid that, and then nothing is kept.

const PREFIX = "timestep-lab/";

/** @type {(key: string) => string | undefined} */
export function recall(key) {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The app holds this visit's answers itself.
  }
}
