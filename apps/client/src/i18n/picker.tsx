import { Globe } from 'lucide-preact';
import type { VNode } from 'preact';
import { LANGUAGES } from './languages.ts';
import { chooseLanguage, language, t } from './texts.ts';
import './picker.css';

export function LanguagePicker(): VNode {
  const choose = (select: HTMLSelectElement): Promise<void> =>
    chooseLanguage(select.value).catch(() => {
      select.value = language.value;
      alert(t('problems.unreachable'));
    });
  return (
    <span class="language-picker">
      <Globe size={20} aria-hidden />
      <select
        aria-label={t('nav.language')}
        value={language.value}
        onChange={(event) => choose(event.currentTarget)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
