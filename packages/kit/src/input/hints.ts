import { useValue } from '../browser/use-value.ts';
import type { Actions } from './actions.ts';
import { buttonName, gamepadInUse } from './gamepad.ts';
import { boundKeys, changedKeys } from './key-bindings.ts';
import { keyboardLayout, keyName } from './key-names.ts';

/** What to tell a player to press. */
export interface Hints {
  usesGamepad: boolean;
  /** By action, the names of its keys, or of its buttons while a gamepad is in use. */
  names: Record<string, string[]>;
}

/** The component renders again when they change. */
export function useHints(game: string, actions: Actions): Hints {
  useValue(changedKeys);
  useValue(keyboardLayout);
  const usesGamepad = useValue(gamepadInUse) !== undefined;
  const names = Object.entries(boundKeys(game, actions)).map(([action, codes]) => [
    action,
    usesGamepad
      ? (actions[action]?.buttons ?? []).flatMap((button) => buttonName(button) ?? [])
      : codes.map(keyName),
  ]);
  return { usesGamepad, names: Object.fromEntries(names) };
}
