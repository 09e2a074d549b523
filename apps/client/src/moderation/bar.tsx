import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { OpenReports } from '@hoofbeat/shared/protocol/moderation.ts';
import { Shield, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { useFollowed } from '../site/follow.ts';
import { IconButton } from '../site/icon-button.tsx';
import type { Target } from '../site/moderation.tsx';
import { sitePath } from '../site/urls.ts';
import { ActionButtons } from './action-buttons.tsx';
import { describe, isBusy, noteRefusal, notice, showFailure, undo } from './actions.ts';
import { select, selectable, selected } from './selection.tsx';
import './bar.css';

/** Elsewhere the shortcut could cover a game's controls, or stand on a big screen. */
const SECTIONS_WITH_SHORTCUT = ['', 'leaderboards', 'live', 'players'];

function closeNotice(): void {
  notice.value = undefined;
}

/** At the foot of each page: what can be done to the selection, how the last action went, or the way to the reports. */
export function Bar(): VNode {
  const { path } = useLocation();
  const [targets, shown] = [useValue(selected), useValue(notice)];
  useLayoutEffect(closeNotice, [path]);
  const section = `${path}/`.slice(sitePath().length).split('/')[0] ?? '';
  const isOpen = targets.length > 0 || shown !== undefined;
  return (
    <aside class="moderation-bar" aria-label={t('moderation:title')} data-open={isOpen}>
      <div class="moderation-sheet">
        <div role="status">{shown && <Notice />}</div>
        {targets.length > 0 && <Selection targets={targets} />}
      </div>
      {!isOpen && SECTIONS_WITH_SHORTCUT.includes(section) && <Shortcut />}
    </aside>
  );
}

function Notice(): VNode {
  const { text, entries, error } = useValue(notice) ?? {};
  const isWaiting = useValue(isBusy);
  return (
    <div class="moderation-line">
      <p>
        {text} {error && <span role="alert">{describe(error)}</span>}
      </p>
      {entries && (
        <button
          type="button"
          class="button primary"
          disabled={isWaiting}
          onClick={() => undo(entries).catch(showFailure)}
        >
          <Undo2 size={18} aria-hidden />
          {t('moderation:undo')}
        </button>
      )}
      <IconButton Icon={X} label={t('moderation:close')} onPress={closeNotice} />
    </div>
  );
}

function Selection({ targets }: { targets: Target[] }): VNode {
  const { path } = useLocation();
  useLayoutEffect(closeNotice, []);
  return (
    <>
      <div class="moderation-line">
        <b>
          <bdi>
            {targets.length === 1
              ? (targets[0]?.name ?? t('guest'))
              : t('moderation:selected', { value: targets.length })}
          </bdi>
        </b>
        {selectable.size > targets.length && (
          <button type="button" class="button" onClick={() => select(selectable)}>
            {t('moderation:selectAll')}
          </button>
        )}
        <IconButton Icon={X} label={t('moderation:selectNone')} onPress={() => select([])} />
      </div>
      <ActionButtons targets={targets} canDismiss={path === sitePath('moderate')} onDone={() => select([])} />
    </>
  );
}

function Shortcut(): VNode {
  const { value, problem } = useFollowed<OpenReports>('moderation/reports');
  useLayoutEffect(() => void (problem && noteRefusal(problem)), [problem]);
  return (
    <a class="button moderation-shortcut" href={sitePath('moderate')}>
      <Shield size={20} aria-hidden />
      {t('moderation:title')}
      {Boolean(value?.total) && <mark>{t('number', { value: value?.total })}</mark>}
    </a>
  );
}
