import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { PlayerKind } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import './program-badge.css';

/** Goes after a player's name. A person has none. */
export const ProgramBadge = ({ of }: { of: PlayerKind | null | undefined }): VNode | null =>
  of?.program ? (
    <>
      {' '}
      <span class="program-badge" title={t('program.about')}>
        {t('program.badge')}
      </span>
    </>
  ) : null;
