// The rule editor: a real text area, so that paste, AltGr and soft keyboards are the browser's own.
// Its letters are transparent, and a coloured copy lies behind them.
import { make } from "./dom.js";

/** @type {(id: string, send: Send) => HTMLElement} */
export function createEditor(id, send) {
  const colours = make("pre");
  colours.setAttribute("aria-hidden", "true");
  const area = Object.assign(document.createElement("textarea"), { spellcheck: false, autocapitalize: "off", wrap: "off" });
  area.setAttribute("autocorrect", "off");
  area.addEventListener("input", () => send("type", id, area.value));
  // Undo from the browser's menu, or from a shaken phone.
  area.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    send("keydown", event.inputType.replace("history", ""));
  });
  area.addEventListener("scroll", () => colours.scrollTo(area.scrollLeft, area.scrollTop));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const indent = area.value.slice(0, area.selectionStart).split("\n").pop()?.match(/^[ \t]*/)?.[0] ?? "";
    // Unlike setting the value, this scrolls the caret into view.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });
  return Object.assign(make("div", colours, area), { className: "editor" });
}

/**
 * Leaves the caret at the end of what has changed.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
function replaceText(area, text) {
  const old = area.value;
  let [start, kept] = [0, 0];
  while (start < text.length && old[start] === text[start]) start += 1;
  while (start + kept < Math.min(old.length, text.length) && old.at(-1 - kept) === text.at(-1 - kept)) kept += 1;
  area.value = text;
  if (document.activeElement === area) area.setSelectionRange(text.length - kept, text.length - kept);
}

/**
 * @param {HTMLElement} editor
 * @param {Control} control
 */
export function updateEditor(editor, { label, value, marks, read_only }) {
  const [colours, area] = /** @type {[HTMLElement, HTMLTextAreaElement]} */ ([editor.firstChild, editor.lastChild]);
  area.setAttribute("aria-label", label);
  area.readOnly = read_only;
  if (area.value !== value) replaceText(area, value);
  const stretch = (/** @type {Mark} */ { text, tone, underlined }) =>
    Object.assign(make(underlined ? "u" : "span", text), { className: tone ?? "" });
  colours.replaceChildren(...marks.map(stretch));
  colours.scrollTo(area.scrollLeft, area.scrollTop);
}
