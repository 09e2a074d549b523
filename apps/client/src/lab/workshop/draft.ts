import type { Bank } from '@hoofbeat/kit/sound/bank.ts';
import { type BankChanges, mergeBank } from '@hoofbeat/kit/sound/bank-changes.ts';
import { effect, type Signal, signal } from '@preact/signals-core';
import { loadBank } from '../../games/banks.ts';
import { ask } from './requests.ts';

/** A game's bank while it is tuned. Changes are heard at once, and reach the file when they are saved. */
export interface Draft {
  game: string;
  bank: Signal<Bank>;
  unsaved: Signal<BankChanges | undefined>;
  change(changes: BankChanges): void;
  save(): Promise<void>;
  revert(): void;
}

const drafts = new Map<string, Promise<Draft>>();

export function loadDraft(game: string): Promise<Draft> {
  const draft = drafts.get(game) ?? loadBank(game).then((bank) => createDraft(game, bank));
  drafts.set(game, draft);
  return draft;
}

function createDraft(game: string, bank: Signal<Bank>): Draft {
  const saved = signal(bank.value);
  const unsaved = signal<BankChanges>();
  effect(() => {
    bank.value = mergeBank(saved.value, unsaved.value ?? {});
  });
  import.meta.hot?.on('workshop:bank', (edit: { game: string; bank: Bank }) => {
    if (edit.game === game) saved.value = edit.bank;
  });
  addEventListener('beforeunload', (event) => unsaved.value && event.preventDefault());

  return {
    game,
    bank,
    unsaved,
    change(changes) {
      unsaved.value = mergeBank(unsaved.value ?? {}, changes);
    },
    async save() {
      const sent = unsaved.value;
      saved.value = await ask<Bank>('PATCH', `${game}/sounds`, sent);
      if (unsaved.value === sent) unsaved.value = undefined;
    },
    revert() {
      unsaved.value = undefined;
    },
  };
}
