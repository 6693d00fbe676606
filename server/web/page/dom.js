// Small helpers for drawing. Text only ever reaches the page through textContent.

/** @param {string} selector @param {ParentNode} within */
export const $ = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Leaves equal text alone, or a screen reader would say it again.
 * @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} tag @param {string} text */
export const make = (tag, text = "") =>
  Object.assign(document.createElement(tag), { textContent: text });

/** @param {string} selector */
export const dialog = (selector) => /** @type {HTMLDialogElement} */ ($(selector));

/** @param {string} form @param {string} name */
export const field = (form, name) => /** @type {HTMLInputElement} */ ($(`${form} [name=${name}]`));

/** @param {string} form */
export const answers = (form) => /** @type {Record<string, string>} */ (
  Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ ($(form)))));

/** @param {number} ms */
export function clock(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string | number} count @param {string} one */
export const plural = (count, one, many = `${one}s`) => `${count} ${+count === 1 ? one : many}`;

/** The golden angle keeps neighbouring ids far apart. @param {string} id */
export const hue = (id) => String((+id * 137.5 + 120) % 360);
