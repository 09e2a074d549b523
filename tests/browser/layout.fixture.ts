/** Sideways, and then upright. */
export const PHONE_SIZES = [
  { width: 568, height: 320 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 844 },
];

/** Runs in the page. Gives its text once it is in that language and has its fonts. */
export async function settleIn(language: string): Promise<string> {
  const picker = document.querySelector<HTMLSelectElement>('.language-picker select');
  picker.value = language;
  picker.dispatchEvent(new Event('change'));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.documentElement.lang !== language);
  // Laying the page out asks for the fonts.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  return document.querySelector('main').textContent;
}

export interface Expectations {
  /** The window's own width, which a phone's browser exceeds to show a page that is too wide. */
  width: number;
  height: number;
  /** By game, the share of the canvas above its first row of squares. */
  rims: Record<string, number>;
}

/** Runs in the page, and lists what is wrong with its layout once it has its fonts and has stopped moving. */
export async function findLayoutFaults({ width, height, rims }: Expectations): Promise<string[]> {
  /** What must be seen without scrolling, wherever it exists. */
  const IN_VIEW =
    '.board canvas, .board-hud, .board-notices p, .knight-choice, .words-entry, .transport-buttons, .lab-about .item-card, .result button:not(dialog *), .chooser button, .stage-card .button';
  /** Lists that are meant to scroll. */
  const SCROLLS = '.lab-tags, .words-history, .room-paused:has(.paused-build), .continue > ul, .form-dialog';
  /** What is meant to lie over the page. */
  const FLOATS = '.continue > ul, #you, dialog, .chooser > footer, .knight-shown-item, .moderation-bar';
  const UNSEEN = '.visually-hidden, option, noscript';
  const CONTROLS = 'a, button, input, select, summary, [role="img"]:not(.screen-canvas), p > svg';

  const faults = new Set<string>();
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(UNSEEN);
  const nameOf = (element: Element) =>
    `${element.closest('[class]').classList[0]} ${element.localName} "${element.textContent.slice(0, 24)}"`;
  const fault = (element: Element, what: string) => faults.add(`${nameOf(element)} ${what}`);
  const boxOf = (element: Element) => element.getBoundingClientRect();
  const sticksOut = (box, outer) => box.left < outer.left - 1.5 || box.right > outer.right + 1.5;
  const hangsOut = (box, outer) => box.top < outer.top - 1.5 || box.bottom > outer.bottom + 1.5;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const view = new DOMRect(0, 0, width, height);

  /** Every control and icon, and every line of text. */
  const pieces: { element: Element; box: DOMRect }[] = [];

  function addControl(element: Element): void {
    for (const box of element.getClientRects()) {
      if (getComputedStyle(element).display !== 'inline') pieces.push({ element, box });
    }
    if (element.localName !== 'select') return;
    const unsqueezed = element.cloneNode(true) as HTMLElement;
    Object.assign(unsqueezed.style, { position: 'fixed', width: 'max-content', maxWidth: 'none' });
    element.after(unsqueezed);
    if (boxOf(unsqueezed).width > boxOf(element).width + 1) fault(element, 'is too narrow for its choices');
    unsqueezed.remove();
  }

  function addText(text: Text): void {
    const element = text.parentElement;
    const range = new Range();
    range.selectNode(text);
    let block = element;
    while (/^(inline|contents)$/.test(getComputedStyle(block).display)) block = block.parentElement;
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    const outer = boxOf(block);
    const isShortened = getComputedStyle(block).textOverflow === 'ellipsis';
    for (const line of lines) {
      if (!isShortened && sticksOut(line, outer)) fault(element, 'spills out of its box');
      // A line's box is taller than its letters.
      const lineWidth = Math.min(line.right, outer.right) - line.left;
      pieces.push({
        element,
        box: new DOMRect(line.x, line.y + line.height / 4, lineWidth, line.height / 2),
      });
    }
    if (lines.length < 2) return;
    for (const { 0: word, index } of text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const tops = new Set([...range.getClientRects()].filter((box) => box.width > 0).map(({ top }) => top));
      if (word.length <= 12 && tops.size > 1) fault(element, `breaks "${word}" in two`);
    }
  }

  function checkIsWhole({ element, box }): void {
    if (element.closest(SCROLLS)) return;
    if (sticksOut(box, view)) fault(element, 'is off the side of the page');
    for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement) {
      const clips = getComputedStyle(outer).overflow !== 'visible' || outer.matches('.card, .result, .offer');
      if (clips && (sticksOut(box, boxOf(outer)) || hangsOut(box, boxOf(outer))))
        fault(element, 'is cut off');
    }
  }

  function checkOverlaps(): void {
    const layerOf = (element: Element) => element.closest(FLOATS);
    for (const [index, a] of pieces.entries()) {
      for (const b of pieces.slice(index + 1)) {
        if (!meet(a.box, b.box) || a.element.contains(b.element) || b.element.contains(a.element)) continue;
        if (layerOf(a.element) === layerOf(b.element)) fault(a.element, `overlaps ${nameOf(b.element)}`);
      }
    }
  }

  function checkBoard(canvas: Element): void {
    const box = boxOf(canvas);
    // A replay's buttons, the lab's card and another game's alarm may take some of the board's room.
    const leastShare = document.querySelector('.transport, .lab-bench, .continue-alert') ? 0.7 : 0.85;
    if (box.width < leastShare * Math.min(width, height)) faults.add(`the board is ${box.width} px wide`);
    const veils = all('.veil, .room-countdown').filter(isShown);
    if (veils.length > 1) fault(veils[0], `lies under ${nameOf(veils[1])}`);
    if (veils.length > 0) return;
    const rim = box.height * (rims[canvas.closest<HTMLElement>('.board').dataset.game] ?? 0);
    const squares = new DOMRect(box.x, box.y + rim, box.width, box.height - rim);
    for (const piece of [
      ...pieces,
      ...all('.board p').map((element) => ({ element, box: boxOf(element) })),
    ]) {
      if (meet(piece.box, squares) && !piece.element.closest(FLOATS)) fault(piece.element, 'covers a square');
    }
  }

  function checkIsInView(element: Element): void {
    if (sticksOut(boxOf(element), view) || hangsOut(boxOf(element), view)) fault(element, 'is not in view');
  }

  // Laying the page out asks for the fonts.
  boxOf(document.body);
  await document.fonts.ready;
  // Nothing is awaited from here on, since a panel may begin to fade in at any time.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === Infinity) continue;
    // A banner is gone at its end.
    if ((animation as CSSAnimation).animationName === 'knight-banner') animation.currentTime = 500;
    else animation.finish();
  }
  scrollTo(0, 0);
  if (document.documentElement.scrollWidth > width) faults.add('the page scrolls sideways');
  for (const control of all(CONTROLS).filter(isShown)) addControl(control);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    if (text.data.trim() && isShown(text.parentElement)) addText(text);
  }
  for (const piece of pieces) checkIsWhole(piece);
  checkOverlaps();
  for (const canvas of all('.board .screen canvas')) checkBoard(canvas);
  for (const element of all(IN_VIEW).filter(isShown)) checkIsInView(element);
  if (all('.words-entry').some(isShown)) checkIsInView(all('.letter-row[aria-label="udlr"]')[0]);

  const slider = all('.replay-panel [type="range"]').findLast(isShown);
  if (slider) {
    slider.scrollIntoView({ block: 'nearest' });
    checkIsInView(document.querySelector('.board canvas'));
    const { x, y, width, height } = boxOf(slider);
    if (document.elementFromPoint(x + width / 2, y + height / 2) !== slider) fault(slider, 'is covered');
  }
  return [...faults];
}
