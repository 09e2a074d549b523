import { stored } from '../browser/stored.ts';
import type { Actions } from './actions.ts';

/** Key codes by action. */
export type Bindings = Record<string, readonly string[]>;

export const KEYS_PER_ACTION = 2;

const isRecordOf = (value: unknown, fits: (part: unknown) => boolean): boolean =>
  typeof value === 'object' && value !== null && Object.values(value).every(fits);

const isCodes = (value: unknown): boolean =>
  Array.isArray(value) && value.every((code) => typeof code === 'string');

/** By game, the actions whose keys the player has changed. */
export const changedKeys = stored<Record<string, Bindings>>('keys', {}, (games) =>
  isRecordOf(games, (bindings) => isRecordOf(bindings, isCodes)),
);

/** The other actions with which this one cannot share a key. */
function rivalsOf(actions: Actions, name: string): string[] {
  const when = actions[name]?.when;
  return Object.entries(actions).flatMap(([other, action]) =>
    other !== name && (!when || !action.when || action.when === when) ? [other] : [],
  );
}

/** The keys of each of a game's actions. A default that came with a later release gives way to the player's choice. */
export function boundKeys(game: string, actions: Actions): Bindings {
  const changed = changedKeys.value[game] ?? {};
  return Object.fromEntries(
    Object.entries(actions).map(([name, { keys }]) => {
      const taken = rivalsOf(actions, name).flatMap((rival) => changed[rival] ?? []);
      return [name, changed[name] ?? keys.filter((code) => !taken.includes(code))];
    }),
  );
}

/** An action that had to give up its key, and the one that it got in exchange, if any. */
export interface Displaced {
  action: string;
  got: string | undefined;
}

/** Puts a key, or none, in one of an action's slots. Whichever action had that key gets the slot's old one, if it can. */
export function bindKey(
  game: string,
  actions: Actions,
  { action, slot }: { action: string; slot: number },
  code: string | undefined,
): Displaced[] {
  const keys = boundKeys(game, actions);
  const own = keys[action] ?? [];
  const old = own[slot];
  const holdersOf = (key: string | undefined, of: string): string[] =>
    rivalsOf(actions, of).filter((rival) => key && keys[rival]?.includes(key));
  const exchange = (codes: readonly string[], got?: string): (string | undefined)[] =>
    codes.map((key) => (key === code ? got : key));
  const present = (codes: (string | undefined)[]): string[] => codes.filter((key) => key !== undefined);

  const holders = holdersOf(code, action);
  keys[action] = present(Object.assign(exchange(own, old), { [slot]: code }));
  const displaced = holders.map((holder): Displaced => {
    const isFree = holdersOf(old, holder).length === 0 && !keys[holder]?.some((key) => key === old);
    const got = isFree ? old : undefined;
    keys[holder] = present(exchange(keys[holder] ?? [], got));
    return { action: holder, got };
  });
  const changes = Object.fromEntries([action, ...holders].map((name) => [name, keys[name] ?? []]));
  changedKeys.value = { ...changedKeys.value, [game]: { ...changedKeys.value[game], ...changes } };
  return displaced;
}

export function resetKeys(game: string): void {
  const { [game]: _, ...others } = changedKeys.value;
  changedKeys.value = others;
}
