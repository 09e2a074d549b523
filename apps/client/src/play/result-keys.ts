import { STEERING } from '@hoofbeat/kit/board/steering.ts';
import { onButton } from '@hoofbeat/kit/input/gamepad.ts';
import { boundKeys } from '@hoofbeat/kit/input/key-bindings.ts';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { onAnyKey, onKey } from '../board/keys.ts';
import type { GameClient } from '../games/client.ts';

// After a run, a key may be a last try to steer, a wish to play again, or the start of a name.

/** Letters that follow each other more quickly than this are one word. */
const TYPING_GAP_MS = 1000;

/** The letters that steer, such as W A S D. A player who has used one may press any. */
function clusterOf({ game, actions }: GameClient): string[] {
  const keys = boundKeys(game.name, { ...STEERING, ...actions });
  return Object.keys(STEERING).flatMap((way) => keys[way]?.filter((code) => !code.startsWith('Arrow')) ?? []);
}

/** The codes of the keys, and the buttons, that the player has steered this run with. */
export function useSteeringKeys(client: GameClient, isOver: boolean): Set<string> {
  const { current: codes } = useRef(new Set<string>());
  useLayoutEffect(() => {
    if (isOver) return undefined;
    const stopKeys = onKey(({ code }) => {
      const cluster = clusterOf(client);
      for (const used of cluster.includes(code) ? cluster : [code]) codes.add(used);
    });
    const stopButtons = onButton((button, isDown) => isDown && codes.add(button));
    return () => {
      stopKeys();
      stopButtons();
    };
  }, [isOver]);
  return codes;
}

interface ResultKeys {
  steering: Set<string>;
  /** Given while a name is wanted. It is empty until the run is saved. */
  nameField: RefObject<HTMLInputElement | null> | undefined;
  /** Given in a game that restarts on any key. */
  onRestart: ((code: string) => void) | undefined;
}

/** While a name is wanted, no letter restarts. One that steers enters the name only as a capital, or if more follows. */
export function useResultKeys(keys: ResultKeys): void {
  const newest = useRef(keys);
  newest.current = keys;
  useLayoutEffect(() => {
    let held = { letters: '', atMs: 0 };
    return onAnyKey((event) => {
      const { steering, nameField, onRestart } = newest.current;
      const { code, key } = event;
      const isCapital = /^\p{Lu}$/u.test(key) && !event.getModifierState('CapsLock');
      const letters = performance.now() - held.atMs < TYPING_GAP_MS && !isCapital ? held.letters : '';
      const isTyping = /^(\S|Dead|Process|Backspace)$/u.test(key) || (key === 'Enter' && letters !== '');
      if (!nameField || !isTyping) return onRestart?.(code);
      if (steering.has(code) && !isCapital) {
        held = { letters: key.length === 1 ? letters + key : '', atMs: performance.now() };
      } else if (nameField.current) {
        if (key === 'Enter') event.preventDefault();
        nameField.current.value += letters;
        nameField.current.focus({ preventScroll: true });
        held = { letters: '', atMs: 0 };
      }
    });
  }, []);
}
