import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language, t } from '@hoofbeat/kit/texts/texts.ts';
import type { Action, NameOffer } from '@hoofbeat/shared/protocol/moderation.ts';
import { Ban, Bot, Check, EyeOff, type LucideIcon, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { get } from '../site/api.ts';
import { subjectOf, type Target } from '../site/moderation.tsx';
import { isBusy, showFailure, take } from './actions.ts';
import { RenameDialog, type Renaming } from './rename-dialog.tsx';
import './action-buttons.css';

interface ActionButtonsProps {
  targets: Target[];
  /** For what has been reported. */
  canDismiss?: boolean;
  onDone?(): void;
}

const distinct = <Item,>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

function hidingsOf({ player, run, event, isUnscored }: Target): Action[] {
  if (event && !player) return [{ kind: 'hide-event', event }];
  return run && !isUnscored ? [{ kind: 'hide', run }] : [];
}

/** What can be done to all of these at once. Nothing asks first, since all can be undone. */
export function ActionButtons({ targets, canDismiss, onDone }: ActionButtonsProps): VNode {
  const [renamings, setRenamings] = useState<Renaming[]>();
  const isWaiting = useValue(isBusy);
  const named = distinct(targets.map(({ player, event, name }) => ({ player, event, name })));
  const players = distinct(targets.flatMap(({ player }) => player ?? []));
  const hidings = distinct(targets.flatMap(hidingsOf));
  const takeAll = (actions: Action[]): Promise<void> =>
    take(actions, named.length === 1 ? named[0]?.name : undefined).then(onDone);
  const onPlayers = (kind: 'ban' | 'to-programs') => () =>
    takeAll(players.map((player) => ({ kind, player })));
  const dismiss = () => takeAll(targets.map((target) => ({ kind: 'dismiss', ...subjectOf(target) })));

  async function openRenaming(): Promise<void> {
    const { names } = await get<NameOffer>(`names?language=${language.peek()}&count=${named.length}`);
    setRenamings(named.map((target, index) => ({ target, offered: names[index] ?? '' })));
  }

  const button = (kind: Action['kind'], Icon: LucideIcon, act: () => Promise<void>): VNode => (
    <button
      type="button"
      class="button"
      data-kind={kind}
      disabled={isWaiting}
      onClick={() => act().catch(showFailure)}
    >
      <Icon size={20} aria-hidden />
      {t(`moderation:do.${kind}`)}
    </button>
  );
  return (
    <div class="moderation-actions">
      {hidings.length > 0 && button('hide', EyeOff, () => takeAll(hidings))}
      {button('rename', Pencil, openRenaming)}
      {players.length > 0 && button('to-programs', Bot, onPlayers('to-programs'))}
      {players.length > 0 && button('ban', Ban, onPlayers('ban'))}
      {canDismiss && button('dismiss', Check, dismiss)}
      {renamings && (
        <RenameDialog renamings={renamings} onRename={takeAll} onClose={() => setRenamings(undefined)} />
      )}
    </div>
  );
}
