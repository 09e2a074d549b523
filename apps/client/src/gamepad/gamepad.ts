import type { Button } from '@hoofbeat/kit/input/actions.ts';
import { gamepadInUse, stick, tellButton } from '@hoofbeat/kit/input/gamepad.ts';
import { effect } from '@preact/signals-core';
import { isPlaying, keepFocus, pressOnPage, WAYS } from './navigation.ts';
import { AT_REST, type Reading, readGamepad } from './reading.ts';
import './gamepad.css';

/** More often than frames come, so that a press shows on the next one. */
const LOOK_EVERY_MS = 6;
const FOCUS_EVERY_MS = 100;
const REPEAT = { afterMs: 400, everyMs: 110 };
/** A player who hammers a button as a panel opens has not chosen anything on it. */
const QUIET_MS = 400;

/** By the gamepad's index. */
const readings = new Map<number, Reading>();
let timers: number[] = [];
let repeat: { button: Button; atMs: number } | undefined;
let hammeredAtMs = -Infinity;

/** Whether a press of the main button goes on from those that were meant for the game. */
function isHammered(): boolean {
  const goesOn = isPlaying() || performance.now() < hammeredAtMs + QUIET_MS;
  if (goesOn) hammeredAtMs = performance.now();
  return goesOn;
}

function press(button: Button, id: string): void {
  const wasInUse = gamepadInUse.value !== undefined;
  gamepadInUse.value = id;
  const isStray = button === 'south' && isHammered();
  if (isPlaying() && button !== 'select') tellButton(button, true);
  // The first press only shows where the focus is.
  else if (isStray || (!wasInUse && button !== 'start')) keepFocus();
  else if (!pressOnPage(button)) tellButton(button, true);
  else if (WAYS[button]) repeat = { button, atMs: performance.now() + REPEAT.afterMs };
}

function release(button: Button): void {
  if (repeat?.button === button) repeat = undefined;
  tellButton(button, false);
}

function take(index: number, id: string, reading: Reading): void {
  const last = readings.get(index) ?? AT_REST;
  readings.set(index, reading);
  stick.value = [...readings.values()].find((each) => each.stick)?.stick;
  for (const button of last.held) if (!reading.held.includes(button)) release(button);
  for (const button of reading.held) if (!last.held.includes(button)) press(button, id);
}

function look(): void {
  for (const pad of navigator.getGamepads()) {
    if (!pad) continue;
    // Every window on the screen is told of the same gamepad.
    take(
      pad.index,
      pad.id,
      document.hasFocus() ? readGamepad(pad, readings.get(pad.index) ?? AT_REST) : AT_REST,
    );
  }
  if (!repeat || performance.now() < repeat.atMs || isPlaying()) return;
  repeat.atMs = performance.now() + REPEAT.everyMs;
  pressOnPage(repeat.button);
}

/** Reads the gamepads for as long as one is connected. */
export function watchGamepads(): void {
  for (const timer of timers) clearInterval(timer);
  timers = navigator.getGamepads().some(Boolean)
    ? [setInterval(look, LOOK_EVERY_MS), setInterval(() => gamepadInUse.value && keepFocus(), FOCUS_EVERY_MS)]
    : [];
}

addEventListener('gamepaddisconnected', ({ gamepad: { index, id } }) => {
  take(index, id, AT_REST);
  watchGamepads();
  if (gamepadInUse.value !== id) return;
  // A battery that runs out must not cost the run.
  if (isPlaying()) tellButton('start', true);
  gamepadInUse.value = undefined;
});

for (const type of ['keydown', 'pointerdown'])
  addEventListener(
    type,
    ({ isTrusted }) => {
      if (isTrusted) gamepadInUse.value = undefined;
    },
    { capture: true },
  );

effect(() => void document.documentElement.toggleAttribute('data-gamepad', gamepadInUse.value !== undefined));
