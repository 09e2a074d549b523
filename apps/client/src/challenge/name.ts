import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import { withKind } from '../site/program-badge.tsx';

/** Set apart, so that a name in a right-to-left script does not turn its sentence round. */
export const nameOf = (player: Player): string =>
  `\u2068${withKind(player.name ?? t('guest'), player)}\u2069`;
