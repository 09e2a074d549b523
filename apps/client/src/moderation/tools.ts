import type { Moderator } from '@hoofbeat/shared/protocol/moderation.ts';
import { loadTexts } from '../i18n/texts.ts';
import { get } from '../site/api.ts';
import { isModerator, moderatorTools } from '../site/moderation.tsx';
import { noteRefusal } from './actions.ts';
import { Bar } from './bar.tsx';
import { NoProfile } from './no-profile.tsx';
import { Checkbox } from './selection.tsx';

/** Puts the tools on the pages if the server knows this device as a moderator's, and gives that moderator. */
export async function startTools(): Promise<Moderator | undefined> {
  const [moderator] = await Promise.all([
    get<Moderator>('moderation/me').catch((error: Error) => {
      if (!noteRefusal(error)) throw error;
      return undefined;
    }),
    loadTexts('moderation'),
  ]);
  if (!moderator) return undefined;
  isModerator.value = true;
  moderatorTools.value ??= { Checkbox, Bar, NoProfile };
  return moderator;
}
