import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import { isolate } from '../site/isolate.ts';
import { withKind } from '../site/program-badge.tsx';

export const nameOf = (player: Player): string => isolate(withKind(player.name ?? t('guest'), player));
