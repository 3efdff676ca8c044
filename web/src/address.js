// Keeps the link in the address bar, and the places that the user has been in the browser's history.

// Safari throws on the 101st change within 30 s. These allow 90.
const BURST = 30;
const MS_PER_CHANGE = 500;

let allowance = BURST;
let countedAt = 0;
let timer = 0;
/** @type {{ link: string, origin: string } | undefined} What is still to be written. */
let waiting;

export function currentAddress() {
  return location.search + location.hash;
}

/** @returns {string} The link that Reset goes back to, where this entry of the history has one. */
export function currentOrigin() {
  return String(history.state?.origin ?? "");
}

/**
 * Writes at once whatever is still waiting.
 * @param {"replaceState" | "pushState"} how
 */
export function flushLink(how = "replaceState") {
  clearTimeout(timer);
  if (!waiting) return;
  const { link, origin } = waiting;
  waiting = undefined;
  try {
    // The query goes, since the fragment now says everything.
    history[how]({ origin }, "", `${location.href.split(/[?#]/)[0]}#${link}`);
  } catch {
    // A sandboxed frame may have no say over its address, and works on without.
  }
}

/**
 * @param {string} link
 * @param {string} origin
 * @param {boolean} isNewPlace Whether Back should lead to the link before this one.
 */
export function showLink(link, origin, isNewPlace) {
  // A frame shares its host's history, where Back must lead to the page before.
  if (isNewPlace && window.parent === window) {
    flushLink();
    waiting = { link, origin };
    return flushLink("pushState");
  }
  waiting = { link, origin };
  allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / MS_PER_CHANGE);
  countedAt = performance.now();
  clearTimeout(timer);
  if (allowance >= 1) {
    allowance -= 1;
    flushLink();
  } else {
    timer = setTimeout(showLink, MS_PER_CHANGE, link, origin, false);
  }
}

/** @param {() => void} open Called when the user edits the address, follows a link, or goes back or forward. */
export function watchAddress(open) {
  window.addEventListener("hashchange", () => {
    clearTimeout(timer);
    waiting = undefined;
    open();
  });
}
