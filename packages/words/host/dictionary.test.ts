import { expect, test } from 'vitest';
import { loadDictionary, loadWordCheck, suggestSpellings } from './dictionary.ts';
import { readHunspell } from './hunspell.ts';

test.each([
  ['en', 'drum drums drummed mice happiest colour color'],
  ['en', 'pawn pawns hell knob knobs selfie emoji emojis wifi sucked grope bitcoin sudoku civic nth'],
  ['en', 'theatre theater characterisation characterization travelled traveled aluminium aluminum'],
  ['pt', 'conosco connosco prêmio prémio prémios fato facto gênero género falamos falámos ônibus telemóvel'],
  ['pt', 'ação acção acções ótimo óptimo actualizámos'],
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
  ['en', 'bldg', 'unknown-word'],
  ['en', 'xxviii', 'unknown-word'],
  ['en', 'london', 'unknown-word'],
  ['pt', 'coimbra', 'unknown-word'],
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

test.each([
  ['coracao', 'coração'],
  [' CORAÇAO', 'coração'],
  ['corações', ''],
  ['coracoes', 'corações'],
  ['fizessemos', 'fizéssemos'],
  ['reorganizacoes', 'reorganizações'],
  ['jardím', 'jardim'],
  ['genero', 'género gênero'],
  ['xxxxx', ''],
  ['pe', ''],
])('"%s" is told of "%s"', async (typed, spellings) => {
  expect((await suggestSpellings(typed, 'pt')).join(' ')).toBe(spellings);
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
  const { spellingsOf, formsOf } = await readHunspell(
    aff,
    '5\ntry/rs\nedit/rs\nrun/s\nruns/!\nplay/r\nRome/s',
  );
  const forms = 'try tries trys retry retries edits reedit run runs rerun replay replays plays Rome romes';
  expect(forms.split(' ').flatMap(spellingsOf).join(' ')).toBe('try tries retry retries edits run replay');
  expect(['try', 'tries'].map(formsOf)).toEqual([['try', 'tries'], []]);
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
