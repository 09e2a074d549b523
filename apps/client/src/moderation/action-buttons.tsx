import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { language, t } from '@hoofbeat/kit/texts/texts.ts';
import type { Action, NameOffer } from '@hoofbeat/shared/protocol/moderation.ts';
import { Ban, Bot, Check, EyeOff, type LucideIcon, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { get } from '../site/api.ts';
import type { Target } from '../site/moderation.tsx';
import { isBusy, showFailure, take } from './actions.ts';
import { RenameDialog, type Renaming } from './rename-dialog.tsx';
import './action-buttons.css';

interface ActionButtonsProps {
  targets: Target[];
  /** For what has been reported. */
  canDismiss?: boolean;
  onDone?(): void;
}

/** What can be done to all of these at once. Nothing asks first, since all can be undone. */
export function ActionButtons({ targets, canDismiss, onDone }: ActionButtonsProps): VNode {
  const [renamings, setRenamings] = useState<Renaming[]>();
  const isWaiting = useValue(isBusy);
  const players = [...new Map(targets.map((target) => [target.player, target])).values()];
  const runs = [...new Set(targets.flatMap(({ run }) => run ?? []))];
  const takeAll = (actions: Action[]): Promise<void> =>
    take(actions, players.length === 1 ? players[0]?.name : undefined).then(onDone);
  const onPlayers = (kind: 'ban' | 'to-programs') => () =>
    takeAll(players.map(({ player }) => ({ kind, player })));

  async function openRenaming(): Promise<void> {
    const { names } = await get<NameOffer>(`names?language=${language.peek()}&count=${players.length}`);
    setRenamings(players.map((target, index) => ({ target, offered: names[index] ?? '' })));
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
      {runs.length > 0 && button('hide', EyeOff, () => takeAll(runs.map((run) => ({ kind: 'hide', run }))))}
      {button('rename', Pencil, openRenaming)}
      {button('to-programs', Bot, onPlayers('to-programs'))}
      {button('ban', Ban, onPlayers('ban'))}
      {canDismiss &&
        button('dismiss', Check, () =>
          takeAll(targets.map(({ name, ...subject }) => ({ kind: 'dismiss', ...subject }))),
        )}
      {renamings && (
        <RenameDialog renamings={renamings} onRename={takeAll} onClose={() => setRenamings(undefined)} />
      )}
    </div>
  );
}
