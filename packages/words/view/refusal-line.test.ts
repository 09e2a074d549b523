import { setImmediate as nextTurn } from 'node:timers/promises';
import i18next from 'i18next';
import { h, render } from 'preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RefusalLine } from './refusal-line.tsx';

/** The line, drawn nowhere, with an input whose spellings come when the test says. */
function openLine() {
  const translate = vi
    .spyOn(i18next, 't')
    .mockImplementation((_key, { spellings }) => spellings ?? 'unknown');
  onTestFinished(() => translate.mockRestore());
  const asked = {};
  const suggest = (word: string) =>
    new Promise((answer, fail) => {
      asked[word] = { answer, fail };
    });
  const container = {};
  const line = {
    text: '',
    asked,
    refuse: (word: string) =>
      render(h(Text, { input: { suggest }, refusal: 'unknown-word', word }), container),
  };
  function Text(props) {
    line.text = RefusalLine(props).props.children;
    return null;
  }
  return line;
}

test.for(['answer', 'fail'])(
  "a word keeps its spellings if an earlier word's are late to %s",
  async (outcome) => {
    const line = openLine();
    line.refuse('coracao');
    line.refuse('macas');
    line.asked.macas.answer(['maçãs']);
    await nextTurn();
    expect(line.text).toBe('maçãs');
    line.asked.coracao[outcome](['coração']);
    await nextTurn();
    expect(line.text).toBe('maçãs');
  },
);
