import type { Migration } from 'kysely';
import * as arcade from './001-arcade.ts';
import * as results from './002-results.ts';
import * as snapshots from './003-snapshots.ts';
import * as progress from './004-progress.ts';
import * as ruleFingerprints from './005-rule-fingerprints.ts';
import * as tries from './006-tries.ts';
import * as events from './007-events.ts';
import * as moderation from './008-moderation.ts';

/** Applied in the order of their names. One that is released is never changed. */
export const migrations: Record<string, Migration> = {
  '001-arcade': arcade,
  '002-results': results,
  '003-snapshots': snapshots,
  '004-progress': progress,
  '005-rule-fingerprints': ruleFingerprints,
  '006-tries': tries,
  '007-events': events,
  '008-moderation': moderation,
};
