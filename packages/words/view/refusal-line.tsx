import type { Refusal } from 'hoofbeat/rules';
import { type Input, t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MAX_LETTERS, MIN_LETTERS } from '../rules/spelling.ts';

interface RefusalProps {
  input?: Input<string>;
  refusal: Refusal;
  word: string;
}

/** Why a word was refused. A refusal is only a code, so the spellings of an unknown word are asked for apart. */
export function RefusalLine({ input, refusal, word }: RefusalProps): VNode {
  const [found, setFound] = useState<{ word: string; suggestions?: string[] }>();
  useLayoutEffect(() => {
    if (refusal !== 'unknown-word') return;
    let isWanted = true;
    input?.suggest?.(word).then(
      (suggestions) => isWanted && setFound({ word, suggestions }),
      // The plain refusal is on show already.
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [refusal, word]);
  const suggestions = found?.word === word ? found.suggestions : undefined;
  return (
    <p class="words-refusal">
      {suggestions?.length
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
