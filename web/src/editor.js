// The editor of rules and scripts: a real text area, so that paste, AltGr and soft keyboards are the browser's own.
// Its letters are transparent, and a coloured copy lies behind them.
import { make } from "./dom.js";
import { paintLater } from "./surface.js";

/** @type {(id: string, send: Send) => HTMLElement} */
export function createEditor(id, send) {
  const colours = make("pre");
  colours.setAttribute("aria-hidden", "true");
  const numbers = Object.assign(make("div"), { className: "numbers" });
  numbers.setAttribute("aria-hidden", "true");
  const area = Object.assign(document.createElement("textarea"), { spellcheck: false, autocapitalize: "off", wrap: "off" });
  area.setAttribute("autocorrect", "off");
  area.addEventListener("input", (event) => {
    const isWhole = /Paste|Drop/.test(/** @type {InputEvent} */ (event).inputType);
    area.toggleAttribute("data-new", isWhole);
    send("type", id, area.value);
    if (isWhole) paintLater();
  });
  // Undo from the browser's menu, or from a shaken phone.
  area.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    send("keydown", event.inputType.replace("history", ""));
  });
  area.addEventListener("scroll", () => {
    colours.scrollTo(area.scrollLeft, area.scrollTop);
    numbers.scrollTo(0, area.scrollTop);
  });
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.ctrlKey || event.metaKey) return;
    const indent = area.value.slice(0, area.selectionStart).split("\n").pop()?.match(/^[ \t]*/)?.[0] ?? "";
    // Unlike setting the value, this scrolls the caret into view.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  });
  return Object.assign(make("div", numbers, colours, area), { className: "editor" });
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
  area.toggleAttribute("data-new", true);
  if (document.activeElement === area) area.setSelectionRange(text.length - kept, text.length - kept);
}

/**
 * The first lit line of a text that has come whole is scrolled into view.
 * @param {HTMLElement} numbers
 * @param {HTMLTextAreaElement} area
 * @param {number[]} lit
 */
function numberLines(numbers, area, lit) {
  const [pieces, isLit] = [/** @type {(string | HTMLElement)[]} */ ([""]), new Set(lit)];
  area.value.split("\n").forEach((_, index) => {
    const number = String(index + 1).padStart(4);
    if (isLit.has(index + 1)) pieces.push(make("b", number), "\n");
    else pieces[pieces.length - 1] += `${number}\n`;
  });
  numbers.replaceChildren(...pieces);
  const first = numbers.querySelector("b");
  if (first && area.hasAttribute("data-new")) {
    area.removeAttribute("data-new");
    const above = first.offsetTop - area.scrollTop;
    if (above < 0 || above + first.offsetHeight > area.clientHeight) area.scrollTop = first.offsetTop - area.clientHeight / 2;
  }
  numbers.scrollTo(0, area.scrollTop);
}

/**
 * The stretches that are as they were at either end stay, so that the browser lays out and paints only what changed.
 * @param {HTMLElement} colours
 * @param {Mark[]} marks
 */
function colour(colours, marks) {
  const tagOf = (/** @type {Mark} */ mark) => (mark.underlined ? "u" : "span");
  /** @type {(element: Element, mark: Mark) => boolean} */
  const shows = (element, mark) => element.textContent === mark.text && element.className === (mark.tone ?? "") && element.localName === tagOf(mark);
  const old = [...colours.children];
  const shared = Math.min(old.length, marks.length);
  let [start, kept] = [0, 0];
  while (start < shared && shows(old[start], marks[start])) start += 1;
  while (start + kept < shared && shows(old[old.length - 1 - kept], marks[marks.length - 1 - kept])) kept += 1;
  const changed = marks.slice(start, marks.length - kept).map((mark) => Object.assign(make(tagOf(mark), mark.text), { className: mark.tone ?? "" }));
  old.slice(start, old.length - kept).forEach((element) => element.remove());
  if (kept > 0) old[old.length - kept].before(...changed);
  else colours.append(...changed);
}

/**
 * @param {HTMLElement} editor
 * @param {Control} control
 */
export function updateEditor(editor, { label, value, marks, read_only, lit_lines }) {
  const [numbers, colours, area] = /** @type {[HTMLElement, HTMLElement, HTMLTextAreaElement]} */ ([...editor.children]);
  editor.classList.toggle("numbered", lit_lines !== null);
  area.setAttribute("aria-label", label);
  area.readOnly = read_only;
  if (area.value !== value) replaceText(area, value);
  colour(colours, marks);
  if (lit_lines) numberLines(numbers, area, lit_lines);
  colours.scrollTo(area.scrollLeft, area.scrollTop);
}
