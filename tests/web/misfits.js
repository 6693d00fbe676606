// Finds what is wrong with a layout. This function runs in the browser, so it stands alone.

/**
 * Lists the text that overlaps other text, sticks out of its box, is cut without an ellipsis,
 * breaks inside a name or is shrunk for nothing, and the controls that are too small for a finger.
 * `whole` are selectors of what must be in sight without scrolling.
 */
export function findMisfits({ whole, byFinger, fingerPx = 44 }) {
  const SLACK_PX = 1;
  const LEGIBLE_PX = 10;
  const faults = [];
  const dialog = document.querySelector("#veil:not([hidden])");
  const root = dialog ?? document.body;
  const visible = (element) => element.checkVisibility({ visibilityProperty: true });
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isArea = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;
  const outAcross = (a, box) => a.left < box.left - SLACK_PX || a.right > box.right + SLACK_PX;
  const outDown = (a, box) => a.top < box.top - SLACK_PX || a.bottom > box.bottom + SLACK_PX;

  function linesOf(node, from = 0, to = node.length) {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    // A font's box is taller than its letters.
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height / 6, bottom: bottom - height / 6 };
    });
  }

  /** Follows a line of text out through the boxes around it. */
  function place(node, line) {
    const text = node.data.trim();
    let scroller;
    for (let element = node.parentElement; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      if (style.display === "contents") continue;
      if (style.textOverflow === "ellipsis" && outAcross(line, box)) {
        line = { ...line, ...overlap(line, box), top: line.top, bottom: line.bottom };
        if (box.width < 2 * parseFloat(style.fontSize)) faults.push(`nothing is left of ${text}`);
      }
      if (style.overflowY === "auto" || style.position === "sticky") scroller ??= element;
      const confines = style.overflow !== "visible" || element.matches("button, li, header");
      if (confines && (outAcross(line, box) || (outDown(line, box) && !scroller))) {
        faults.push(`${text} sticks out of ${element.id || element.className || element.tagName}`);
        break;
      }
    }
    const inSight = scroller ? overlap(line, scroller.getBoundingClientRect()) : line;
    return { text, node, line, inSight, scroller };
  }

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    // A notice is a plate, which may lie over the lists.
    if (!node.data.trim() || !visible(parent)) continue;
    if (parent.closest("#announcement, #reading, #speech, #notice, #pending")) continue;
    // So is what is said over a stuck board.
    if (parent.closest("[data-shows=board] #board") && document.querySelector("#out:not([hidden])"))
      continue;
    texts.push(...linesOf(node).map((line) => place(node, line)));
    if (!parent.matches("#winner, #steps .name")) continue;
    if (parseFloat(getComputedStyle(parent).fontSize) < LEGIBLE_PX) {
      faults.push(`${node.data} is too small to read`);
    }
    const scale = Number(getComputedStyle(parent).getPropertyValue("--fit"));
    const [{ left, right }] = linesOf(node);
    if (scale < 0.25 && right - left < parent.closest("h2, li").clientWidth / 2) {
      faults.push(`${node.data} is shrunk for nothing`);
    }
    // Chinese has no spaces, and may break after any character.
    for (const { 0: word, index } of node.data.matchAll(/[^\s\p{Script=Han}]+/gu)) {
      // An ellipsis splits a word into two boxes on one line.
      const tops = linesOf(node, index, index + word.length).map(({ top }) => top);
      if (new Set(tops).size > 1) faults.push(`${word} breaks`);
    }
  }

  texts.forEach((a, index) => {
    for (const b of texts.slice(0, index)) {
      const together = a.scroller === b.scroller;
      // In a dialog the rest scrolls beneath the answers.
      if (a.node === b.node || (dialog && !together)) continue;
      const shared = together ? overlap(a.line, b.line) : overlap(a.inSight, b.inSight);
      if (isArea(shared)) faults.push(`${a.text} overlaps ${b.text}`);
    }
  });

  for (const plate of document.querySelectorAll("#notice, #pending")) {
    for (const element of document.querySelectorAll("header, #gauges, #board, nav button")) {
      if (isArea(overlap(plate.getBoundingClientRect(), element.getBoundingClientRect()))) {
        faults.push(`#${plate.id} covers ${element.id || element.tagName}`);
      }
    }
  }

  for (const selector of whole) {
    const element = document.querySelector(selector);
    const box = element.getBoundingClientRect();
    const content = element.closest("#content")?.getBoundingClientRect();
    const frame = content?.height ? content : document.body.getBoundingClientRect();
    if (!visible(element) || outAcross(box, frame) || outDown(box, frame)) {
      faults.push(`${selector} is not wholly in sight`);
    }
  }

  for (const control of root.querySelectorAll("button, a, input, select, summary")) {
    const { width, height } = control.getBoundingClientRect();
    if (byFinger && visible(control) && Math.min(width, height) < fingerPx - 0.5) {
      faults.push(`${control.id || control.textContent || control.name} is too small to tap`);
    }
  }
  return [...new Set(faults)];
}
