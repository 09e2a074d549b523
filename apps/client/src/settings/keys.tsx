import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { buttonName, gamepadInUse } from '@hoofbeat/kit/input/gamepad.ts';
import {
  bindKey,
  boundKeys,
  changedKeys,
  KEYS_PER_ACTION,
  resetKeys,
} from '@hoofbeat/kit/input/key-bindings.ts';
import { keyboardLayout, keyName, learnKey } from '@hoofbeat/kit/input/key-names.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import { Gamepad2, Plus, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { actionsOf } from '../board/actions.ts';
import { isReserved } from '../board/keys.ts';
import type { GameClient } from '../games/client.ts';
import { textOf } from '../games/names.ts';

interface Slot {
  action: string;
  slot: number;
}

const SLOTS = [...Array(KEYS_PER_ACTION).keys()];

/** A game's actions with their keys. Pressing one of those waits for the key that is to take its place. */
export function KeySettings({
  client,
  children,
}: {
  client: GameClient;
  children?: ComponentChildren;
}): VNode {
  const { name: game } = client.game;
  const actions = actionsOf(client);
  const isChanged = game in useValue(changedKeys);
  useValue(keyboardLayout);
  useValue(gamepadInUse);
  const keys = boundKeys(game, actions);
  /** The slot that was pressed last, with what there is to say of it. */
  const [editing, setEditing] = useState<Slot & { waits: boolean; news: string }>();
  const nameOf = (action: string): string =>
    textOf(game, `actions.${action}`) || t(`settings:actions.${action}`, { defaultValue: plainName(action) });

  function bind(at: Slot, code: string | undefined): void {
    const news = bindKey(game, actions, at, code).map(({ action, got }) =>
      t(got ? 'settings:keys.swapped' : 'settings:keys.taken', {
        key: keyName(code ?? ''),
        action: nameOf(action),
        got: got && keyName(got),
      }),
    );
    setEditing({ ...at, waits: false, news: news.join(' ') });
  }

  function hear(event: KeyboardEvent, at: Slot): void {
    if (event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    // Firefox clicks a button when Space is let go, even if its press was prevented.
    addEventListener('keyup', (release) => release.preventDefault(), { once: true });
    // The key that pressed the slot may still be held.
    if (event.repeat) return;
    if (event.key === 'Escape') setEditing(undefined);
    else if (['Backspace', 'Delete'].includes(event.key)) bind(at, undefined);
    else if (isReserved(event) || !event.code)
      setEditing({ ...at, waits: true, news: t('settings:keys.reserved') });
    else {
      learnKey(event);
      bind(at, event.code);
    }
  }

  function slotOf(at: Slot): VNode {
    const code = keys[at.action]?.[at.slot];
    const waits = editing?.waits === true && editing.action === at.action && editing.slot === at.slot;
    const label = { action: nameOf(at.action), key: code && keyName(code) };
    return (
      <button
        key={at.slot}
        type="button"
        class="button key-slot"
        data-empty={!code}
        aria-pressed={waits}
        aria-label={t(code ? 'settings:keys.change' : 'settings:keys.add', label)}
        onClick={({ currentTarget }) => {
          // Safari gives no focus to a button that is clicked.
          currentTarget.focus();
          setEditing(waits ? undefined : { ...at, waits: true, news: t('settings:keys.press') });
        }}
        onKeyDown={(event) => waits && hear(event, at)}
        onBlur={() => waits && setEditing(undefined)}
      >
        {waits ? '…' : (label.key ?? <Plus size={14} aria-hidden />)}
      </button>
    );
  }

  return (
    <section class="card">
      <h2>{t('settings:keys.title')}</h2>
      {children}
      <p class="muted">{t('settings:keys.about')}</p>
      <ul class="key-list">
        {Object.entries(actions).map(([action, { buttons = [], when }], index, all) => {
          const [button] = buttons.flatMap((each) => buttonName(each) ?? []);
          const hasNone = keys[action]?.length === 0;
          return (
            <li key={action} data-starts-group={index > 0 && all[index - 1]?.[1].when !== when}>
              <span>
                {nameOf(action)} {hasNone && <strong>{t('settings:keys.none')}</strong>}
              </span>
              {button && (
                <small class="muted">
                  <Gamepad2 size={16} role="img" aria-label={t('settings:keys.gamepad')} />
                  {button}
                </small>
              )}
              {SLOTS.map((slot) => slotOf({ action, slot }))}
              <p role="status">{editing?.action === action && editing.news}</p>
            </li>
          );
        })}
      </ul>
      <button
        type="button"
        class="button"
        aria-disabled={!isChanged}
        onClick={() => {
          resetKeys(game);
          setEditing(undefined);
        }}
      >
        <RotateCcw size={18} aria-hidden />
        {t('settings:keys.reset')}
      </button>
    </section>
  );
}
