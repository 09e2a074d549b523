import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { applyChanges, type BankChanges, changesBetween } from '@hoofbeat/kit/sound/bank-changes.ts';
import { EMPTY_BANK } from '@hoofbeat/kit/sound/defaults.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { batch, effect, type Signal, signal } from '@preact/signals-core';
import { loadBank } from '../../games/banks.ts';
import { EditRefused } from './edits.ts';
import { ask, problem } from './requests.ts';

/** A game's bank while it is tuned. Changes are heard at once, and reach the file when they are saved. */
export interface Draft {
  game: string;
  bank: Signal<Bank>;
  unsaved: Signal<BankChanges | undefined>;
  /** Gives whether the edit was made. If not, `problem` says why. */
  edit(change: (bank: Bank) => Bank): boolean;
  /** Copies a sound into the game's folder, and gives its name there. */
  upload(clip: string, sound: File): Promise<string>;
  save(): Promise<void>;
  revert(): Promise<void>;
}

const drafts = new Map<string, Promise<Draft>>();

export function loadDraft(game: string): Promise<Draft> {
  const draft = drafts.get(game) ?? loadBank(game).then((bank) => createDraft(game, bank));
  drafts.set(game, draft);
  return draft;
}

const filesOf = ({ clips }: Bank): string[] => Object.values(clips).flatMap(({ file }) => file ?? []);

function createDraft(game: string, bank: Signal<Bank>): Draft {
  const saved = signal(bank.value);
  const unsaved = signal<BankChanges>();
  /** Every file that a clip has had on this page. */
  const knownFiles = new Set<string>();
  effect(() => {
    bank.value = applyChanges(saved.value, unsaved.value ?? {});
  });
  import.meta.hot?.on('workshop:bank', (edit: { game: string; bank: Bank }) => {
    if (edit.game === game) saved.value = { ...EMPTY_BANK, ...edit.bank };
  });
  addEventListener('beforeunload', (event) => unsaved.value && event.preventDefault());

  async function discardUnusedFiles(): Promise<void> {
    for (const file of knownFiles) {
      if (filesOf(bank.value).includes(file)) continue;
      knownFiles.delete(file);
      await ask('DELETE', `${game}/clips/${file}`);
    }
  }

  return {
    game,
    bank,
    unsaved,
    edit(change) {
      try {
        unsaved.value = changesBetween(saved.value, change(bank.value));
        problem.value = '';
        return true;
      } catch (error) {
        if (!(error instanceof EditRefused)) throw error;
        problem.value = t(`workshop:refused.${error.reason}`, { text: error.text });
        return false;
      }
    },
    async upload(clip, sound) {
      const { file } = await ask<{ file: string }>('POST', `${game}/clips/${clip}`, sound);
      knownFiles.add(file);
      return file;
    },
    async save() {
      const sent = unsaved.value ?? {};
      const before = applyChanges(saved.value, sent);
      for (const file of filesOf(saved.value)) knownFiles.add(file);
      const latest = await ask<Bank>('PATCH', `${game}/sounds`, sent);
      const editedMeanwhile = changesBetween(before, bank.value) ?? {};
      batch(() => {
        saved.value = latest;
        unsaved.value = changesBetween(latest, applyChanges(latest, editedMeanwhile));
      });
      await discardUnusedFiles();
    },
    revert() {
      unsaved.value = undefined;
      return discardUnusedFiles();
    },
  };
}
