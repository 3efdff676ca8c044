import { find, make } from "./dom.js";

/**
 * Schools and frames often block the clipboard's own API. The field's selection can still be copied,
 * and if that fails too, it stays selected for the user.
 * @param {string} fieldId The control that shows the text, or "" if none does.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it reached the clipboard.
 */
export async function copy(fieldId, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const [focused, spare] = [document.activeElement, Object.assign(make("textarea", text), { className: "unseen" })];
    const shown = fieldId ? find(`input[data-control="${fieldId}"], [data-control="${fieldId}"] textarea`) : document.body.appendChild(spare);
    const field = /** @type {HTMLInputElement} */ (shown);
    field.focus();
    field.select();
    const hasWorked = document.execCommand("copy");
    spare.remove();
    if (!fieldId && focused instanceof HTMLElement) focused.focus();
    return hasWorked;
  }
}
