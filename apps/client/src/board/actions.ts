import type { Actions, Handlers } from '@hoofbeat/kit/input/actions.ts';
import { onButton } from '@hoofbeat/kit/input/gamepad.ts';
import { type Hints, useHints } from '@hoofbeat/kit/input/hints.ts';
import { boundKeys } from '@hoofbeat/kit/input/key-bindings.ts';
import { askForLayout } from '@hoofbeat/kit/input/key-names.ts';
import type { GameClient } from '../games/client.ts';
import { isShortcut, onKey } from './keys.ts';

askForLayout();
// The player may have switched layouts in another window.
addEventListener('focus', askForLayout);

/** A game's own actions, and the pause if it has a clock to stop. */
export function actionsOf({ game, actions = {} }: GameClient): Actions {
  if (!Object.values(game.modes).some(({ seats, realTime }) => realTime && seats.max === 1)) return actions;
  const isFree = !Object.values(actions).some(({ keys }) => keys.includes('KeyP'));
  return { ...actions, pause: { keys: isFree ? ['KeyP'] : [], buttons: ['start'] } };
}

export const useGameHints = (client: GameClient): Hints => useHints(client.game.name, actionsOf(client));

/** Looked up at each press, since another tab can change the keys. */
export function handlersOfKey(client: GameClient, handlers: Handlers, code: string): Handlers[string][] {
  const bound = Object.entries(boundKeys(client.game.name, actionsOf(client)));
  const names = bound.flatMap(([name, codes]) => (codes.includes(code) ? [name] : []));
  return [...names, code].flatMap((name) => handlers[name] ?? []);
}

/** Calls the handlers for their keys and buttons, until the returned function is called. A bound key never scrolls the page. */
export function bindActions(client: GameClient, handlers: Handlers): () => void {
  /** By key or button, what its handlers returned. */
  const held = new Map<string, unknown[]>();

  function release(control: string): void {
    for (const answer of held.get(control) ?? []) if (typeof answer === 'function') answer();
    held.delete(control);
  }

  function press(control: string, acts: Handlers[string][]): void {
    held.set(
      control,
      acts.map((act) => act()),
    );
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keyup', ({ code }) => release(code), { signal });
  // A key that is let go in another window is never heard of.
  addEventListener('blur', () => [...held.keys()].forEach(release), { signal });
  const stopKeys = onKey((event) => {
    const acts = handlersOfKey(client, handlers, event.code);
    if (acts.length === 0 || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, acts);
  });
  const stopButtons = onButton((button, isDown) => {
    if (!isDown) return release(button);
    const actions = Object.entries(actionsOf(client)).filter(([, { buttons }]) => buttons?.includes(button));
    press(
      button,
      actions.flatMap(([name]) => handlers[name] ?? []),
    );
  });
  return () => {
    listening.abort();
    stopKeys();
    stopButtons();
  };
}
