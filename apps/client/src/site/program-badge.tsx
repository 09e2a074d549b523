import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { PlayerKind } from '@hoofbeat/shared/protocol/api.ts';
import type { VNode } from 'preact';
import './program-badge.css';

/** For where a name can only be text. */
export const withKind = (name: string, player: PlayerKind | null | undefined): string =>
  player?.program ? t('program.named', { name }) : name;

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
