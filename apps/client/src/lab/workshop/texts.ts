import { siteNamespace } from '@hoofbeat/kit/texts/texts.ts';
import i18next from 'i18next';
import { LANGUAGES } from '../../i18n/languages.ts';
import texts from './texts.json';

// Not under locales/, whose files all go into the production build.
for (const code of Object.keys(LANGUAGES)) i18next.addResourceBundle(code, siteNamespace('workshop'), texts);
