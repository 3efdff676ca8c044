// Keeps real HTML controls over the painted ones, for the keyboard, the soft keyboard and screen readers.
import { find } from "./dom.js";
import { createElement, updateElement } from "./elements.js";

const base = find("#controls");
const overlay = find("#overlay");

/** @type {Element | null} What had the focus before the overlay took it. */
let opener = null;
/** Whether the user last used a pointer. Then Space and the arrows are the game's, and no control keeps the focus. */
let isPointing = false;
window.addEventListener("pointerdown", () => (isPointing = true), true);
window.addEventListener("keydown", () => (isPointing = false), true);

/** The cards of the picker, or of the list of lessons. */
const CARD = "[data-control^=item-]";

/**
 * Elements that stay are neither rebuilt nor moved, so that they keep the focus.
 * @param {HTMLElement} layer
 * @param {Control[]} controls
 * @param {number} zoom
 * @param {Send} send
 */
function reconcile(layer, controls, zoom, send) {
  const existing = new Map([...layer.children].map((child) => [child.getAttribute("data-control"), child]));
  for (const [id, child] of existing) {
    if (!controls.some((control) => control.id === id)) child.remove();
  }
  controls.forEach((control, index) => {
    const found = existing.get(control.id);
    const element = found instanceof HTMLElement ? found : createElement(control, send);
    updateElement(element, control, zoom);
    if (layer.children[index] !== element) layer.insertBefore(element, layer.children[index] ?? null);
  });
}

/**
 * @param {Mirror} mirror
 * @param {Send} send
 */
export function showControls(mirror, send) {
  const focused = document.activeElement;
  const wasOpen = !overlay.hidden;
  const firstCard = base.querySelector(CARD);
  document.documentElement.dataset.theme = mirror.dark ? "dark" : "light";
  find("#app").style.setProperty("--zoom", String(mirror.zoom));
  for (const layer of [base, overlay]) {
    const controls = mirror.controls.filter((control) => control.in_overlay === (layer === overlay));
    reconcile(layer, controls, mirror.zoom, send);
  }
  overlay.hidden = mirror.overlay === null;
  overlay.setAttribute("aria-label", mirror.overlay ?? "");
  base.inert = !overlay.hidden;

  // A card may have been picked far down a long list.
  if (firstCard && !firstCard.isConnected) window.scrollTo(0, 0);
  if (!wasOpen && !overlay.hidden) opener = focused;
  // An embedded page that the user is not in must not take the focus.
  if (!document.hasFocus()) return;
  const preventScroll = !focused?.matches(":focus-visible");
  if (!overlay.hidden) {
    if (overlay.contains(document.activeElement)) return;
    // A menu opens on its chosen line.
    const first = overlay.querySelector("[data-control^=item-][aria-pressed=true]") ?? overlay.querySelector("button, input");
    if (first instanceof HTMLElement) first.focus({ preventScroll });
  } else if (!isPointing && base.querySelector(CARD) && base.querySelector(CARD) !== firstCard) {
    const card = base.querySelector(`${CARD}[aria-pressed=true]`) ?? base.querySelector(CARD);
    if (card instanceof HTMLElement) card.focus({ preventScroll });
  } else if (wasOpen || !focused?.isConnected) {
    const back = wasOpen && !isPointing && opener instanceof HTMLElement && base.contains(opener) ? opener : find("#app");
    back.focus({ preventScroll });
  }
}

overlay.addEventListener("keydown", (event) => {
  const items = [...overlay.querySelectorAll("button, input")];
  const by = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
  if (!by || !(event.target instanceof Element)) return;
  event.preventDefault();
  const next = items.at((items.indexOf(event.target) + by) % items.length);
  if (next instanceof HTMLElement) next.focus();
});

// The arrows go from card to card. After a click, the first of them goes to the marked card.
find("#app").addEventListener("keydown", (event) => {
  const cards = /** @type {HTMLElement[]} */ ([...base.querySelectorAll(CARD)]);
  const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!by || cards.length === 0 || !overlay.hidden || event.altKey || event.metaKey) return;
  event.preventDefault();
  const from = cards.findIndex((card) => card === event.target);
  const marked = cards.find((card) => card.getAttribute("aria-pressed") === "true") ?? cards[0];
  (from < 0 ? marked : cards[from + by])?.focus();
});
