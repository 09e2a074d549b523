import type { Button } from '@hoofbeat/kit/input/actions.ts';
import { neighbourOf, type Way } from '@hoofbeat/kit/input/neighbour.ts';
import { pagePath } from '../site/urls.ts';

// A gamepad works any page that is made of real links, buttons and fields.

export const WAYS: Partial<Record<Button, Way>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  tiltUp: [0, -1],
  tiltDown: [0, 1],
  tiltLeft: [-1, 0],
  tiltRight: [1, 0],
};

const CONTROLS = 'a[href], button, input, select, summary';
const LEFT_OUT = ':disabled, [inert], [inert] *, .skip-link';
/** Where the focus starts: the first of these that there is. */
const FIRST_CHOICES = ['.result .actions > button', '.primary', '.board-tools *', '*'];
const SCROLL_PX = 90;
const PRESSES_PER_SLIDER = 20;

const find = (selector: string): HTMLElement | null => document.querySelector(selector);
const dialog = (): HTMLDialogElement | null => document.querySelector('dialog:modal');
/** It is there also while a run's end is shown, when a press must not land on the page. */
const playedScreen = (): HTMLElement | null => find('.screen[data-takes-gamepad]');

function controlsIn(part: Element | null): HTMLElement[] {
  return [...(part?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])].filter(
    (control) => !control.matches(LEFT_OUT) && control.getClientRects().length > 0,
  );
}

/** What lies over the page or the board, and has controls. */
const openPanel = (): HTMLElement | null =>
  dialog() ?? find('.board-screen > .veil:has(a, button):not(:has(~ .veil))');

/** The screen that the player has left for the page around it, while its run goes on. */
let leftScreen: HTMLElement | null = null;
let lastPanel: HTMLElement | null = null;

/** Whether the buttons are the game's. */
export function isPlaying(): boolean {
  const screen = playedScreen();
  return screen !== null && screen !== leftScreen && !openPanel();
}

/** Puts the focus on a panel that has just opened, or on the page if it has got lost. */
export function keepFocus(): void {
  const panel = openPanel();
  if (panel) leftScreen = null;
  if (isPlaying()) lastPanel = null;
  else if (panel !== lastPanel || !document.activeElement?.matches(CONTROLS)) {
    const controls = controlsIn(panel ?? find('main'));
    const first = FIRST_CHOICES.flatMap((choice) => controls.filter((control) => control.matches(choice)))[0];
    first?.focus({ preventScroll: true });
    if (first) lastPanel = panel;
  }
}

function move(from: HTMLElement, way: Way): void {
  const panel = openPanel();
  const [, down] = way;
  const inPanel = panel?.contains(from) ? neighbourOf(from, controlsIn(panel), way) : undefined;
  const scrolls = (part: Element): boolean => {
    const before = part.scrollTop;
    part.scrollBy(0, down * SCROLL_PX);
    return part.scrollTop !== before;
  };
  // What a panel says beyond its last control can be read before the focus leaves it.
  if (!inPanel && panel?.contains(from) && scrolls(panel)) return;
  const next = inPanel ?? neighbourOf(from, controlsIn(dialog() ?? document.body), way, { byRows: false });
  if (next) next.focus();
  else if (!dialog()) scrolls(document.documentElement);
}

function change(field: HTMLElement): void {
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

function slide(slider: HTMLInputElement, presses: number): void {
  const steps = (Number(slider.max) - Number(slider.min)) / Number(slider.step || 1);
  slider.stepUp(presses * Math.max(1, Math.round(steps / PRESSES_PER_SLIDER)));
  change(slider);
}

function activate(control: HTMLElement): void {
  if (control instanceof HTMLSelectElement) {
    // Only a real click opens the list.
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
    change(control);
  } else control.click();
}

function goBack(focused: HTMLElement): void {
  const panel = openPanel();
  if (panel instanceof HTMLDialogElement) panel.close();
  else if (panel && !panel.matches('.result-veil'))
    focused.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', code: 'Escape', bubbles: true }));
  else if (!panel && playedScreen()) toggleScreen(focused);
  else if (!find('.screen.playable')) find(`a[href="${pagePath()}"]`)?.click();
}

function toggleScreen(focused: HTMLElement): void {
  leftScreen = isPlaying() ? playedScreen() : null;
  focused.blur();
  keepFocus();
}

/** Says whether the button has a use on the page. */
export function pressOnPage(button: Button): boolean {
  keepFocus();
  const focused = document.activeElement as HTMLElement;
  const way = WAYS[button];
  if (way && way[0] !== 0 && focused instanceof HTMLInputElement && focused.type === 'range')
    slide(focused, way[0]);
  else if (way) move(focused, way);
  else if (button === 'south') activate(focused);
  else if (button === 'east' || (button === 'start' && dialog())) goBack(focused);
  else if (button === 'select' && playedScreen() && !openPanel()) toggleScreen(focused);
  else return false;
  return true;
}
