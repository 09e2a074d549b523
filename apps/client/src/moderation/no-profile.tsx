import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Ban } from 'lucide-preact';
import type { VNode } from 'preact';
import { sitePath } from '../site/urls.ts';

/** What a moderator finds on the page of a player whom they have just banned. */
export const NoProfile = (): VNode => (
  <div class="notice">
    <Ban size={48} aria-hidden />
    <h1>{t('moderation:noProfile')}</h1>
    <a class="button" href={sitePath('moderate/sanctions')}>
      {t('moderation:sanctions.banned')}
    </a>
  </div>
);
