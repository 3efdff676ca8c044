// Stands in the page itself, so that it still speaks when another file fails to arrive.

/**
 * Replaces the app with a plain message. Only the first failure shows, as later ones follow from it.
 * @param {Failure} kind
 * @param {string} [cause] Technical words, for a bug report.
 */
window.showFailure = (kind, cause = "") => {
  const root = document.documentElement;
  if (root.dataset.state === "error") return;
  root.dataset.state = "error";
  const message = document.querySelector(`[data-failure="${kind}"]`);
  for (const part of [document.getElementById("failure"), message]) part?.removeAttribute("hidden");
  document.getElementById("cause")?.append(cause);
  const retry = document.getElementById("retry");
  const address = window.heldLink ? `${location.href.split(/[?#]/)[0]}#${window.heldLink}` : location.href;
  retry?.setAttribute("href", address);
  retry?.addEventListener("click", () => {
    location.replace(address);
    location.reload();
  });
  window.dispatchEvent(new CustomEvent("failure", { detail: message?.textContent }));
};

window.addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement) window.showFailure("download");
    else if (event instanceof ErrorEvent && document.documentElement.dataset.state === "loading") {
      window.showFailure("crash", event.message);
    }
  },
  true,
);

// The app's script watches its own downloads, but nothing else would notice that it never came itself.
setTimeout(() => window.hasScript || window.showFailure("download"), 30_000);
