import { expect, test } from 'vitest';
import { loadDictionary, loadWordCheck } from './dictionary.ts';
import { readHunspell } from './hunspell.ts';

test.each([
  ['en', 'drum drums drummed mice happiest colour color'],
  ['en', ' Drum ,DRUM,ｄｒｕｍ,café'],
  ['pt', 'coração corações falávamos fizéssemos casinhas pães refazer desfeito útil pôr'],
  ['pt', ` Coração ,CORAÇÃO,${'coração'.normalize('NFD')}`],
] as const)('%s accepts %s', async (language, list) => {
  const check = await loadWordCheck(language);
  expect(list.split(list.includes(',') ? ',' : ' ').filter(check)).toEqual([]);
});

test.each([
  ['en', 'at', 'too-short'],
  ['en', '     ', 'too-short'],
  ['pt', 'pé'.normalize('NFD'), 'too-short'],
  ['en', 'electroencephalographs', 'too-long'],
  ['en', 'drumm', 'unknown-word'],
  ['en', 'two words', 'unknown-word'],
  ['en', '···', 'unknown-word'],
  ['en', 'coração', 'unknown-word'],
  ['pt', 'drummed', 'unknown-word'],
  ['pt', 'coracao', 'unknown-word'],
  ['pt', 'coraçãos', 'unknown-word'],
  ['pt', 'menas', 'unknown-word'],
  ['pt', 'guarda-chuva', 'unknown-word'],
  ['pt', '__proto__', 'unknown-word'],
] as const)('%s refuses "%s" as %s', async (language, word, refusal) => {
  expect((await loadWordCheck(language))(word)).toBe(refusal);
});

test('rooms share one dictionary', async () => {
  const [first, second] = await Promise.all([loadDictionary('en'), loadDictionary('en')]);
  expect(first).toBe(second);
});

test('affixes follow their flags and conditions', async () => {
  const aff = `FORBIDDENWORD !
PFX r Y 1
PFX r 0 re [^e]
SFX s Y 2
SFX s 0 s [^y]
SFX s y ies y`;
  const { has } = await readHunspell(aff, '5\ntry/rs\nedit/rs\nrun/s\nruns/!\nplay/r\nRome/s');
  const forms = 'try tries trys retry retries edits reedit run runs rerun replay replays plays Rome romes';
  expect(forms.split(' ').filter(has).join(' ')).toBe('try tries retry retries edits run replay');
});

test('reading a long dictionary lets other work go on', async () => {
  let turns = 0;
  let other = setImmediate(function work() {
    turns++;
    other = setImmediate(work);
  });
  await readHunspell('', 'word\n'.repeat(50_000));
  clearImmediate(other);
  expect(turns).toBeGreaterThanOrEqual(49);
});
