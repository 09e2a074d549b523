import type { Action } from '@hoofbeat/shared/protocol/moderation.ts';
import { refusal } from './events/refusals.ts';
import { cleanBlockedName } from './players/blocked-names.ts';
import { cleanName } from './players/names.ts';
import { Refused, unknownPlayer } from './refused.ts';
import type { ActionRefusal } from './store/actions.ts';
import { MAX_BLOCKED_NAMES } from './store/name-rules.ts';

// What the routes and the command share of a moderator's actions.

/** With its name as it is stored. A moderator's choice of a name is not held to the host's rules. */
export function cleanAction(action: Action): Action {
  if (!('name' in action)) return action;
  const { kind, name } = action;
  if (kind === 'block' || kind === 'unblock') return { ...action, name: cleanBlockedName(name) };
  return { ...action, name: cleanName(name, kind === 'retitle' ? 'title' : 'name') };
}

export function refusalOf(cause: ActionRefusal): Refused {
  switch (cause) {
    case 'unknown-player':
      return unknownPlayer();
    case 'unknown-event':
      return refusal(cause);
    case 'no-score':
      return new Refused(404, 'nothing-to-hide', 'There is no score of this run on a leaderboard.');
    case 'unknown-entry':
      return new Refused(404, 'unknown-entry', 'The record has no entry with this number.');
    case 'changed-since':
      return new Refused(409, 'changed-since', 'This has changed again since, so it was not undone.');
    case 'too-many-blocked-names':
      return new Refused(409, 'too-many-blocked-names', `At most ${MAX_BLOCKED_NAMES} names can be blocked.`);
  }
}
