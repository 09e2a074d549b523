import { language, t } from '@hoofbeat/kit/texts/texts.ts';
import { Globe } from 'lucide-preact';
import type { VNode } from 'preact';
import { Select } from '../site/select.tsx';
import { LANGUAGES } from './languages.ts';
import { chooseLanguage } from './texts.ts';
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
      <Select label={t('nav.language')} value={language.value} onPick={choose}>
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </Select>
    </span>
  );
}
