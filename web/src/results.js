// The outcome as text and a table, for those who cannot see the canvas.
import { find, make } from "./dom.js";

/** Long enough for a slider to come to rest, so that only its last result is read out. */
const QUIET_MS = 700;

let isFirst = true;
let announcement = 0;

/**
 * @param {string[]} cells
 * @param {(index: number) => string} scopeOf "col" or "row" for a heading, "" for data.
 */
function row(cells, scopeOf) {
  const cell = (/** @type {string} */ text, /** @type {number} */ index) =>
    scopeOf(index) ? Object.assign(make("th", text), { scope: scopeOf(index) }) : make("td", text);
  return make("tr", ...cells.map(cell));
}

/** @param {Summary} summary It has no rows while there is no run. */
export function showSummary({ title, question, columns, rows, verdicts }) {
  find("#results").hidden = rows.length === 0;
  find("#results h2").textContent = title;
  find("#results p").textContent = question;
  find("#results thead").replaceChildren(row(columns, () => "col"));
  find("#results tbody").replaceChildren(...rows.map((cells) => row(cells, (index) => (index ? "" : "row"))));
  find("#results ul").replaceChildren(...verdicts.map((verdict) => make("li", verdict)));

  clearTimeout(announcement);
  // A page with several embeds must not read them all out as it loads.
  if (!isFirst) announcement = setTimeout(() => (find("#announcement").textContent = verdicts.join(" ")), QUIET_MS);
  isFirst &&= rows.length === 0;
}
