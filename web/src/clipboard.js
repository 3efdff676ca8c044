import { find } from "./dom.js";

/**
 * Schools and frames often block the clipboard's own API. The field's selection can still be copied,
 * and if that fails too, it stays selected for the user.
 * @param {string} fieldId The control that shows the text.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it reached the clipboard.
 */
export async function copy(fieldId, text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = /** @type {HTMLInputElement} */ (find(`[data-control="${fieldId}"]`));
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
