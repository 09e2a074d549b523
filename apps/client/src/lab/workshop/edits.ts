import type { Bank, Binding, Clip } from '@hoofbeat/kit/sound/bank.ts';
import { applyChanges } from '@hoofbeat/kit/sound/bank-changes.ts';
import { clipNames } from '@hoofbeat/kit/sound/voices.ts';

// Each edit gives a new bank. One that cannot be made throws an `EditRefused`.

const NAME = /^[a-z\d][a-z\d-]{0,47}$/;
/** A cue's kind, and then any fields that must match. */
const TRIGGER = /^[\w-]+( [\w.-]+=\S*)*$/;
const MAX_TRIGGER_LENGTH = 200;

export class EditRefused extends Error {
  readonly reason: 'badName' | 'takenName' | 'badTrigger';
  readonly text: string;

  constructor(reason: EditRefused['reason'], text: string) {
    super(`${reason}: ${text}`);
    this.reason = reason;
    this.text = text;
  }
}

function requireFreeName(name: string, taken: object): void {
  if (!NAME.test(name)) throw new EditRefused('badName', name);
  if (name in taken) throw new EditRefused('takenName', name);
}

/** A binding that is left with nothing goes. */
function changeBinding(bank: Bank, trigger: string, change: (binding: Binding) => Binding): Bank {
  const { play = {}, stop = [], ...others } = change(bank.bindings[trigger] ?? {});
  const binding = {
    ...(Object.keys(play).length > 0 && { play }),
    ...(stop.length > 0 && { stop }),
    ...others,
  };
  if (Object.keys(binding).length === 0) return applyChanges(bank, { bindings: { [trigger]: null } });
  return { ...bank, bindings: { ...bank.bindings, [trigger]: binding } };
}

/** Puts another name in a moment's place everywhere, or with none takes it out. */
function replaceMoment(bank: Bank, moment: string, names: string[]): Bank {
  const swap = (name: string): string[] => (name === moment ? names : [name]);
  const swapKeys = <Value>(record: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(record).flatMap(([key, value]) => swap(key).map((name) => [name, value])),
    );
  let edited = { ...bank, moments: swapKeys(bank.moments) };
  for (const [trigger, { play = {}, stop = [] }] of Object.entries(bank.bindings))
    if (moment in play || stop.includes(moment))
      edited = changeBinding(edited, trigger, (old) => ({
        ...old,
        play: swapKeys(play),
        stop: stop.flatMap(swap),
      }));
  return edited;
}

/** Deletes those of these clips and families that no moment plays any more. */
function dropUnused(bank: Bank, entries: string[]): Bank {
  const withMembers = (names: string[]): string[] =>
    names.flatMap((name) => [name, ...clipNames(bank, name)]);
  const used = new Set(withMembers(Object.values(bank.moments).flat()));
  const gone = Object.fromEntries(
    withMembers(entries).flatMap((name) => (used.has(name) ? [] : [[name, null]])),
  );
  return applyChanges(bank, { families: gone, clips: gone });
}

export const triggersOf = (bank: Bank, moment: string): string[] =>
  Object.keys(bank.bindings).filter((trigger) => moment in (bank.bindings[trigger]?.play ?? {}));

/** Makes a trigger play a moment, or changes the gain with which it does. */
export function bind(bank: Bank, trigger: string, moment: string, gain = 1): Bank {
  if (!TRIGGER.test(trigger) || trigger.length > MAX_TRIGGER_LENGTH)
    throw new EditRefused('badTrigger', trigger);
  return changeBinding(bank, trigger, (binding) => ({
    ...binding,
    play: { ...binding.play, [moment]: gain },
  }));
}

export const unbind = (bank: Bank, trigger: string, moment: string): Bank =>
  changeBinding(bank, trigger, (binding) => applyChanges(binding, { play: { [moment]: null } }));

export const changeTrigger = (bank: Bank, moment: string, from: string, to: string): Bank =>
  bind(unbind(bank, from, moment), to, moment, bank.bindings[from]?.play?.[moment]);

export const setStops = (bank: Bank, trigger: string, stop: string[]): Bank =>
  changeBinding(bank, trigger, (binding) => ({ ...binding, stop }));

/** It starts with one plain clip, so that there is something to hear. */
export function createMoment(bank: Bank, moment: string, trigger: string): Bank {
  requireFreeName(moment, bank.moments);
  return addNewClip(bind(bank, trigger, moment), moment);
}

export function renameMoment(bank: Bank, moment: string, name: string): Bank {
  requireFreeName(name, bank.moments);
  return replaceMoment(bank, moment, [name]);
}

export const deleteMoment = (bank: Bank, moment: string): Bank =>
  dropUnused(replaceMoment(bank, moment, []), bank.moments[moment] ?? []);

/** Adds a clip or a family that the bank has. */
export const addEntry = (bank: Bank, moment: string, entry: string): Bank =>
  applyChanges(bank, { moments: { [moment]: [...(bank.moments[moment] ?? []), entry] } });

export function removeEntry(bank: Bank, moment: string, entry: string): Bank {
  const others = (bank.moments[moment] ?? []).filter((name) => name !== entry);
  return dropUnused(applyChanges(bank, { moments: { [moment]: others } }), [entry]);
}

function freeName(bank: Bank, stem: string): string {
  let name = stem;
  for (let number = 2; name in bank.clips || name in bank.families; number++) name = `${stem}-${number}`;
  return name;
}

export function addNewClip(bank: Bank, moment: string): Bank {
  const name = freeName(bank, moment);
  return addEntry(changeClip(bank, name, { synth: { hz: 440 }, volume: 0.2 }), moment, name);
}

/** Adds a copy of a family's last clip to the family. */
export function addVariant(bank: Bank, family: string): Bank {
  const members = bank.families[family] ?? [];
  const name = freeName(bank, family);
  const copy = bank.clips[members.at(-1) ?? ''] ?? {};
  return applyChanges(bank, { families: { [family]: [...members, name] }, clips: { [name]: copy } });
}

export function removeVariant(bank: Bank, family: string, clip: string): Bank {
  const others = (bank.families[family] ?? []).filter((name) => name !== clip);
  return dropUnused(applyChanges(bank, { families: { [family]: others } }), [clip]);
}

/** A field that is null is taken out. */
export type ClipChanges = { [Field in keyof Clip]?: Clip[Field] | null };

export const changeClip = (bank: Bank, name: string, changes: ClipChanges): Bank =>
  applyChanges(bank, { clips: { [name]: changes } });
