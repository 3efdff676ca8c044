// The rule editor: a real text area, so that paste, undo, AltGr and soft keyboards are the browser's own.
// Its letters are transparent, and a coloured copy lies behind them.
import { make } from "./dom.js";

/** @type {(id: string, send: Send) => HTMLElement} */
export function createEditor(id, send) {
  const colours = make("pre");
  colours.setAttribute("aria-hidden", "true");
  const area = Object.assign(document.createElement("textarea"), { spellcheck: false, autocapitalize: "off", wrap: "off" });
  area.setAttribute("autocorrect", "off");
  area.addEventListener("input", () => send("type", id, area.value));
  area.addEventListener("scroll", () => colours.scrollTo(area.scrollLeft, area.scrollTop));
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const indent = area.value.slice(0, area.selectionStart).split("\n").pop()?.match(/^[ \t]*/)?.[0] ?? "";
    // Unlike setting the value, this keeps the browser's undo history.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });
  return Object.assign(make("div", colours, area), { className: "editor" });
}

/**
 * @param {HTMLElement} editor
 * @param {Control} control
 */
export function updateEditor(editor, { label, value, marks, read_only }) {
  const [colours, area] = /** @type {[HTMLElement, HTMLTextAreaElement]} */ ([editor.firstChild, editor.lastChild]);
  area.setAttribute("aria-label", label);
  area.readOnly = read_only;
  if (area.value !== value) area.value = value;
  const stretch = (/** @type {Mark} */ { text, tone, underlined }) =>
    Object.assign(make(underlined ? "u" : "span", text), { className: tone ?? "" });
  colours.replaceChildren(...marks.map(stretch));
  colours.scrollTo(area.scrollLeft, area.scrollTop);
}
