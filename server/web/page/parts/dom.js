// Small helpers for drawing. Text only ever reaches the page as text nodes. The page is drawn
// whole after every change, so each helper leaves alone what is already right.
import { splitAtNames } from "../model/names.js";

/** @import { Fields } from "../model/message.js" */

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} selector @param {ParentNode} within */
export function $(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @param {string} selector @param {ParentNode} within */
export function $$(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} tag @param {string} text */
export function make(tag, text = "") {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** What each element was last given, by attribute. @type {WeakMap<Element, Fields>} */
const written = new WeakMap();

/**
 * The page itself cannot say what was last written, since a browser's translator changes it.
 * @param {Element} element @param {string} name @param {string} value
 */
function isNew(element, name, value) {
  const last = written.get(element) ?? {};
  if (last[name] === value) return false;
  last[name] = value;
  written.set(element, last);
  return true;
}

/** @type {() => string[]} */
let names = () => [];

/** @param {() => string[]} source gives the words that a translator is to leave as they are */
export function protectNames(source) {
  names = source;
}

/** @param {string} text */
function untranslated(text) {
  const name = make("bdi", text);
  name.setAttribute("translate", "no");
  return name;
}

/**
 * Writing equal text would make a screen reader say it again, and undo a translation.
 * @param {Element} element @param {string} text
 */
export function write(element, text) {
  if (!isNew(element, "text", text)) return;
  const isPlain = !/\p{L}/u.test(text) || element.closest("[translate=no]");
  const pieces = isPlain ? [text] : splitAtNames(text, names());
  if (pieces.length === 1) {
    element.textContent = text;
  } else {
    // One element holds the sentence, or a flex box or a grid would pull it apart.
    const sentence = make("span");
    sentence.append(...pieces.map((piece, n) => (n % 2 ? untranslated(piece) : piece)));
    element.replaceChildren(sentence);
  }
}

/** @param {Element} element @param {unknown} shown */
export function show(element, shown) {
  element.toggleAttribute("hidden", !shown);
}

/** @param {Element} element @param {string} name @param {string} value */
export function setAttribute(element, name, value) {
  if (isNew(element, name, value)) element.setAttribute(name, value);
}

/**
 * For work that is too costly to do at every drawing.
 * @param {HTMLElement} element @param {unknown[]} inputs all that its looks depend on
 * @returns {boolean} whether they differ from those of the last call
 */
export function changed(element, ...inputs) {
  const drawn = JSON.stringify(inputs);
  const differs = drawnFrom.get(element) !== drawn;
  drawnFrom.set(element, drawn);
  return differs;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Gives each key a child of `list`, in order. They are reused, so that focus and taps survive.
 * @param {HTMLElement} list @param {string} template @param {string[]} keys
 */
export function arrange(list, template, keys) {
  const { content } = /** @type {HTMLTemplateElement} */ ($(template));
  const old = /** @type {HTMLElement[]} */ ([...list.children]);
  const oldKeys = old.map((item) => item.dataset.key ?? "");
  old.filter((_, index) => !keys.includes(oldKeys[index])).forEach((item) => item.remove());

  return keys.map((key, place) => {
    const item = old[oldKeys.indexOf(key)] ?? content.children[0].cloneNode(true);
    if (list.children[place] !== item) list.insertBefore(item, list.children[place]);
    setAttribute(item, "data-key", key);
    return item;
  });
}

/** @param {string} form @param {string} name */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ ($(`${form} [name=${name}]`));
}

/** @param {HTMLFormElement | null} form @returns {Fields} */
export function answersOf(form) {
  return /** @type {Fields} */ (form ? Object.fromEntries(new FormData(form)) : {});
}

/**
 * What a button's action is done with: the answers of its form, and its own data.
 * @param {HTMLElement} button @returns {Fields}
 */
export function aboutOf(button) {
  return /** @type {Fields} */ ({ ...answersOf(button.closest("form")), ...button.dataset });
}

/**
 * Gives a player a colour. The golden angle keeps neighbouring ids far apart.
 * @param {HTMLElement | SVGElement} element @param {string} id
 */
export function tint(element, id) {
  if (!isNew(element, "hue", id)) return;
  element.style.setProperty("--hue", String((Number(id) * 137.5 + 120) % 360));
}
