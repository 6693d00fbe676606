// Making things fit where nobody can scroll: by columns, by pages that turn themselves, and by
// smaller type.
import { nextBeat } from "../model/time.js";

const PAGE_MS = 5000;
const SHRINK_STEP = 0.92;
/** Smaller type cannot be read, so the style cuts the text short with a mark instead. */
const SMALLEST_PX = 11;

let firstPageAt = 0;
/** Whether anything in this view has had more than one page. */
let turning = false;
/** How many pages each list had when it was last drawn. @type {Map<HTMLElement, number>} */
const pageCounts = new Map();

/** A new view opens on the first page of each list, where the leaders are. */
export function turnToFirstPage() {
  firstPageAt = performance.now();
  pageCounts.clear();
  turning = false;
}

/** @param {number} since @returns {number} when the pages next turn, or Infinity */
export function nextTurn(since) {
  return turning ? nextBeat(since, firstPageAt, PAGE_MS) : Infinity;
}

/** How long this view takes to show every page of every list. */
export function turningMs() {
  return Math.max(1, ...pageCounts.values()) * PAGE_MS;
}

/** @param {HTMLElement} element @param {string} name a custom property that holds a plain number */
function styleNumber(element, name) {
  return Number(getComputedStyle(element).getPropertyValue(name));
}

/**
 * The page of `items` whose turn it is, and a mark that tells of the others.
 * @template T
 * @param {T[]} items @param {number} capacity
 * @param {number} total is more than `items` if the server has sent only the top
 */
export function pageOf(items, capacity, total) {
  const pages = Math.max(1, Math.ceil(items.length / capacity));
  turning ||= pages > 1;
  // Pages of even length leave no last one with a single name on it.
  const length = Math.ceil(items.length / pages);
  const turns = Math.floor((performance.now() - firstPageAt) / PAGE_MS);
  const first = (turns % pages) * length;
  const shown = items.slice(first, first + length);
  const all = Math.max(total, items.length);
  const mark = shown.length < all ? `${first + 1}–${first + shown.length} of ${all}` : "";
  return { shown, mark, length, pages };
}

/**
 * How many rows fit beneath each other.
 * @param {HTMLElement} list
 */
export function rowsThatFit(list) {
  const rowHeight = parseFloat(getComputedStyle(list).gridAutoRows);
  return Math.max(1, Math.floor((list.offsetHeight + 1) / rowHeight));
}

/**
 * Where the style gives a list a `--column-em`, its box is fixed, and it is laid out in columns at
 * least that wide, and in pages. Elsewhere it is as long as it needs, and scrolls.
 * @template T
 * @param {HTMLElement} list @param {T[]} items @param {number} total
 */
export function fitList(list, items, total) {
  const columnPx = styleNumber(list, "--column-em") * parseFloat(getComputedStyle(list).fontSize);
  if (!columnPx) return pageOf(items, Infinity, total);

  const rows = rowsThatFit(list);
  const columns = Math.max(1, Math.floor(list.offsetWidth / columnPx));
  const page = pageOf(items, rows * columns, total);
  pageCounts.set(list, page.pages);
  const columnsUsed = Math.max(1, Math.ceil(page.length / rows));
  list.style.setProperty("--rows", String(Math.max(1, Math.ceil(page.length / columnsUsed))));
  return page;
}

/**
 * Lowers `--fit`, by which the style scales the text, until no word sticks out of its place.
 * @param {HTMLElement} text @param {HTMLElement} box must not overflow downwards either
 */
export function shrinkToFit(text, box) {
  const fits = () => text.scrollWidth <= text.clientWidth && box.scrollHeight <= box.clientHeight;
  text.style.setProperty("--fit", "1");
  const smallest = SMALLEST_PX / parseFloat(getComputedStyle(text).fontSize);
  for (let scale = 1; scale > smallest && !fits(); ) {
    scale = Math.max(scale * SHRINK_STEP, smallest);
    text.style.setProperty("--fit", String(scale));
  }
  text.classList.toggle("cut", !fits());
}
