// Passes on the keys that the app has a use for. Tab, F5, zoom and paste stay the browser's.

const REPEATING = ["ArrowLeft", "ArrowRight", ",", "."];
const SLIDERS_KEYS = /^(Arrow|Home$|End$|Page)/;

/** @param {KeyboardEvent} event */
function nameOf(event) {
  return event.key.length === 1 ? event.key.toLowerCase() : event.key;
}

/**
 * The app's history takes the place of the editor's own. A field of one line keeps the browser's.
 * @param {KeyboardEvent} event
 */
function commandOf(event) {
  const isInField = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isInField) return undefined;
  // A Cyrillic keyboard has no Z, and uses the key in its place.
  const letter = /^[a-z]$/i.test(event.key) ? nameOf(event) : event.code.replace("Key", "").toLowerCase();
  if (letter === "z") return event.shiftKey ? "Redo" : "Undo";
  return letter === "y" && event.ctrlKey ? "Redo" : undefined;
}

/** @param {KeyboardEvent} event */
function belongsToControl({ key, target }) {
  if (target instanceof HTMLTextAreaElement) return true;
  if (target instanceof HTMLInputElement) {
    return target.type === "range" ? SLIDERS_KEYS.test(key) : key !== "Escape";
  }
  return target instanceof HTMLButtonElement && key === " ";
}

/**
 * @param {Send} send
 * @param {() => string[]} keysInUse
 */
export function forwardKeys(send, keysInUse) {
  /** @type {Map<string, string>} The names of the keys that are down, by their place on the keyboard. */
  const held = new Map();
  window.addEventListener("keydown", (event) => {
    const name = nameOf(event);
    const command = commandOf(event);
    if (command && keysInUse().includes(command)) {
      event.preventDefault();
      return send("keydown", command);
    }
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
    if (!keysInUse().includes(name)) return;
    event.preventDefault();
    held.set(event.code, name);
    if (!event.repeat) send("keydown", name);
    else if (REPEATING.includes(name)) send("keyrepeat", name);
  });
  // A key that went down must come up, even if a menu has opened since and has no use for it.
  window.addEventListener("keyup", (event) => {
    const name = held.get(event.code);
    held.delete(event.code);
    if (name) send("keyup", name);
  });
  window.addEventListener("blur", () => send("blur"));
}
