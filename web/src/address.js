// Keeps the link in the address bar.

// Safari throws on the 101st change within 30 s. These allow 90.
const BURST = 30;
const MS_PER_CHANGE = 500;

let allowance = BURST;
let countedAt = 0;
let timer = 0;
/** @type {string | undefined} */
let latest;

export function currentAddress() {
  return location.search + location.hash;
}

/** Writes at once whatever is still waiting. */
export function flushLink() {
  clearTimeout(timer);
  if (latest === undefined || currentAddress() === `#${latest}`) return;
  try {
    // The query goes, since the fragment now says everything.
    history.replaceState(null, "", `${location.href.split(/[?#]/)[0]}#${latest}`);
  } catch {
    // A sandboxed frame may have no say over its address, and works on without.
  }
  latest = undefined;
}

/** @param {string} link */
export function showLink(link) {
  latest = link;
  allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / MS_PER_CHANGE);
  countedAt = performance.now();
  clearTimeout(timer);
  if (allowance >= 1) {
    allowance -= 1;
    flushLink();
  } else {
    timer = setTimeout(showLink, MS_PER_CHANGE, link);
  }
}

/** @param {(address: string) => void} open Called when the user edits the address or follows a link. */
export function watchAddress(open) {
  window.addEventListener("hashchange", () => {
    clearTimeout(timer);
    latest = undefined;
    open(currentAddress());
  });
}
