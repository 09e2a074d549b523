import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Action } from '@hoofbeat/shared/protocol/moderation.ts';
import type { VNode } from 'preact';
import { FormDialog } from '../site/form-dialog.tsx';
import type { Target } from '../site/moderation.tsx';
import { describe } from './actions.ts';

export interface Renaming {
  target: Target;
  /** A generated name, so that a moderator need not think of one. */
  offered: string;
}

interface RenameDialogProps {
  renamings: Renaming[];
  onRename(actions: Action[]): Promise<void>;
  onClose(): void;
}

export function RenameDialog({ renamings, onRename, onClose }: RenameDialogProps): VNode {
  function rename(fields: FormData): Promise<void> {
    const [names, lock] = [fields.getAll('name'), fields.has('lock')];
    const actions = renamings.map(({ target: { player, event } }, index): Action => {
      const name = String(names[index]);
      return player
        ? { kind: 'rename', player, event, name, lock }
        : { kind: 'retitle', event: event ?? '', name };
    });
    return onRename(actions).then(onClose);
  }

  return (
    <FormDialog
      title={t('moderation:do.rename')}
      submitLabel={t('moderation:do.rename')}
      closeLabel={t('moderation:cancel')}
      describe={describe}
      onSubmit={rename}
      onClose={onClose}
    >
      {renamings.some(({ target }) => target.player) && (
        <label>
          <input type="checkbox" name="lock" defaultChecked />
          {t('moderation:lock')}
        </label>
      )}
      {renamings.map(({ target, offered }, index) => (
        <label key={index}>
          <bdi class="muted">{target.name ?? t('guest')}</bdi>
          <input name="name" defaultValue={offered} required autocomplete="off" spellcheck={false} />
        </label>
      ))}
    </FormDialog>
  );
}
