import { t, useFrames, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Hint, WordsScene } from '../rules/state.ts';
import type { WordsFeed } from './feed.ts';
import { SteeringKey } from './letter-row.tsx';

const SHOWN_MS = 7000;

/** The rules note each hint once. Those noted before this page came are past, so a reload repeats none. */
export function Hints({ feed }: { feed: WordsFeed }): VNode {
  const { seat } = feed.source;
  const ownHints = ({ hints }: WordsScene): Hint['name'][] =>
    hints.filter((hint) => hint.seat === seat).map(({ name }) => name);
  const seen = useMemo(() => new Set(ownHints(feed.frame.scene)), [feed]);
  const [shown, setShown] = useState<Hint['name'][]>([]);
  useFrames(feed, ({ scene }) => {
    for (const name of ownHints(scene).filter((name) => !seen.has(name))) {
      seen.add(name);
      feed.sound({ kind: 'hint' });
      setShown((names) => [...names, name]);
      setTimeout(() => setShown((names) => names.slice(1)), SHOWN_MS);
    }
  });
  const hasEnded = useScene(feed, ({ ending }) => ending !== null);
  return (
    <div class="words-hints" role="status">
      {(hasEnded ? [] : shown).map((name) => (
        <p key={name} data-hint={name}>
          {t(`words:hints.${name}`)}
        </p>
      ))}
    </div>
  );
}

export function Help({ mode }: { mode: string }): VNode {
  return (
    <>
      <div class="words-key">
        <SteeringKey />
        <p>{t('words:help.steering')}</p>
      </div>
      <p>{t('words:help.scoring')}</p>
      {(mode === 'duel' || mode === 'versus-ai') && <p>{t('words:help.rocks')}</p>}
    </>
  );
}
