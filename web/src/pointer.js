// Mouse, pen and touch, as egui's one pointer. Scrolling and zooming stay the browser's.
import { find } from "./dom.js";
import { canvas, runFrameNow } from "./surface.js";

/** A finger that moves this far sideways, in CSS pixels, is dragging and not scrolling. */
const DRAG_THRESHOLD = 6;
const NOWHERE = -10000;

/**
 * @param {PointerEvent} event
 * @returns {[x: number, y: number]} In the canvas's pixels.
 */
function place(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

export function forwardPointer() {
  const app = find("#app");
  let egui = window.wasm_exports;
  // A crashed app can take no more input.
  window.addEventListener("failure", () => (egui = { ...egui, mouse_move() {}, mouse_down() {}, mouse_up() {}, mouse_wheel() {} }));
  /** @type {{ first: PointerEvent, last: PointerEvent, isDown: boolean } | undefined} */
  let contact;

  function press() {
    if (!contact || contact.isDown) return;
    contact.isDown = true;
    app.focus({ preventScroll: true });
    egui.mouse_move(...place(contact.first));
    egui.mouse_down(...place(contact.first), 0);
    // egui must see the press in a frame of its own to know what is being dragged.
    runFrameNow();
  }

  function release() {
    if (contact?.isDown) {
      runFrameNow();
      egui.mouse_up(...place(contact.last), 0);
      runFrameNow();
    }
    contact = undefined;
  }

  app.addEventListener("pointerdown", (event) => {
    const isOnPad = event.target instanceof Element && event.target.matches(".pad");
    if (contact || event.button !== 0 || !(isOnPad || event.target === canvas)) return;
    contact = { first: event, last: event, isDown: false };
    canvas.setPointerCapture(event.pointerId);
    // A finger may yet turn out to be scrolling, and must not move a slider on its way.
    if (event.pointerType === "mouse" || isOnPad) press();
  });

  app.addEventListener("pointermove", (event) => {
    if (contact?.first.pointerId === event.pointerId) {
      contact.last = event;
      const [across, down] = [event.clientX - contact.first.clientX, event.clientY - contact.first.clientY];
      if (Math.abs(across) > Math.max(DRAG_THRESHOLD, Math.abs(down))) press();
      if (contact.isDown) egui.mouse_move(...place(event));
    } else if (!contact && event.pointerType !== "touch") {
      egui.mouse_move(...place(event));
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (contact?.first.pointerId !== event.pointerId) return;
    press();
    release();
  });
  canvas.addEventListener("pointercancel", release);
  window.addEventListener("blur", release);

  // A lifted finger stays where it was, so that what it tapped stays lit, until a button is tapped.
  app.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch" && !contact) egui.mouse_move(NOWHERE, NOWHERE);
  });
  app.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch" && event.target !== canvas && !contact) egui.mouse_move(NOWHERE, NOWHERE);
  });

  // The table turns with the wheel only where no page has a use for it.
  app.addEventListener(
    "wheel",
    (event) => {
      const { scrollHeight, clientHeight } = document.documentElement;
      const isFree = window.parent === window && scrollHeight <= clientHeight && !event.ctrlKey;
      if (isFree) egui.mouse_wheel(0, -event.deltaY);
    },
    { passive: true },
  );
}
