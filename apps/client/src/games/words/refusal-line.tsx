import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { MAX_LETTERS, MIN_LETTERS } from '@hoofbeat/shared/games/words/spelling.ts';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/texts.ts';
import { checkCommit } from '../../site/checks.ts';

interface RefusalProps {
  header: Header;
  refusal: Refusal;
  word: string;
}

/** Why a word was refused. A refusal is only a code, so the spellings of an unknown word are asked for apart. */
export function RefusalLine({ header, refusal, word }: RefusalProps): VNode {
  const [found, setFound] = useState<{ word: string; suggestions?: string[] }>();
  useLayoutEffect(() => {
    if (refusal !== 'unknown-word') return;
    checkCommit(header, word).then(
      ({ suggestions }) => setFound({ word, suggestions }),
      () => setFound(undefined),
    );
  }, [refusal, word]);
  const suggestions = found?.word === word ? found.suggestions : undefined;
  return (
    <p class="words-refusal">
      {suggestions
        ? t('words:didYouMean', { spellings: suggestions.join(' / ') })
        : t([`words:refusals.${refusal}`, 'words:refusals.other'], {
            refusal,
            word,
            least: MIN_LETTERS,
            most: MAX_LETTERS,
          })}
    </p>
  );
}
