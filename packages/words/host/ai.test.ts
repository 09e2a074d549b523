import { expectToReplay, playBots } from '@hoofbeat/shared/helpers/replaying.fixture.ts';
import type { BaseCue } from 'hoofbeat/rules';
import { seedRandom } from 'hoofbeat/rules';
import type { Replay } from 'hoofbeat/testing';
import { seededRun } from 'hoofbeat/testing';
import { describe, expect, test } from 'vitest';
import { createWordsBot, pointsAndHearts, type Worth } from '../bot/bot.ts';
import { DEMO_WORDS } from '../bot/demo-words.ts';
import { type Routes, routesOf } from '../bot/routes.ts';
import words from '../game.ts';
import { drawnTable } from '../rules/game.fixture.ts';
import { LANGUAGES, type Language } from '../rules/spelling.ts';
import { loadWordCheck } from './dictionary.ts';
import host from './index.ts';
import { isUnfit } from './unfit.ts';
import { loadCommonVocabulary, loadWholeVocabulary } from './vocabulary.ts';

const fruitless: Worth = (start, end, letters) =>
  pointsAndHearts(start, { ...end, fruit: start.fruit }, letters) + end.fruit.length;

/** A `dodger` plays at the normal level, but keeps away from fruit. */
async function play(mode: string, levels: string[], seed: number, language: Language = 'en') {
  const [common, whole] = [await loadCommonVocabulary(language), await loadWholeVocabulary(language)];
  const cues: BaseCue[] = [];
  const replay = playBots(
    words,
    seededRun(words, mode, seed, { options: { language } }),
    levels,
    (seat) =>
      createWordsBot(
        seat.level === 'hard' ? whole : common,
        seat,
        seat.level === 'dodger' ? fruitless : undefined,
      ),
    cues,
  );
  return { ...replay, cues };
}

const playMany = (count: number, mode: string, levels: string[], language?: Language): Promise<Replay[]> =>
  Promise.all(Array.from({ length: count }, (_, seed) => play(mode, levels, seed, language)));

const winsOfFirst = (replays: Replay[]): number =>
  replays.filter(({ result }) => result.places[1] === 2).length;

describe.each(LANGUAGES)('in %s', (language) => {
  test.each([
    ['solo', ['hard']],
    ['daily', ['easy']],
    ['versus-ai', ['easy', 'normal']],
    ['duel', ['normal', 'hard']],
  ])('%s is played with words that pass the check, and replays without it', async (mode, levels) => {
    const check = await loadWordCheck(language);
    const replay = await play(mode, levels, 5, language);
    expect(replay.entries.length).toBeGreaterThan(8);
    expect(replay.entries.filter(({ commit }) => check(String(commit)))).toEqual([]);
    expectToReplay(words, replay, replay.cues, 37);
  });
});

const wordsIn = ({ words, branches }: Routes): string[] => [...words, ...branches.flatMap(wordsIn)];

test.each([
  [
    'en',
    'gooks retards negroes shitty coolie gypped darkies squaw eskimos strippers groping',
    'drums gardening',
  ],
  ['pt', 'merda putas viadinho gozar pica rola boquete orgasmos crioula mulatas vadia', 'jardins falávamos'],
] as const)('in %s the AI keeps from %s', async (language, rude, polite) => {
  const { common, whole } = await loadWholeVocabulary(language);
  const known = new Set([...common, ...wordsIn(whole)]);
  expect(`${rude} ${polite}`.split(' ').filter((word) => known.has(word))).toEqual(polite.split(' '));
  expect([...known].filter(await loadWordCheck(language))).toEqual([]);
});

test("the home page's demo plays no word that the AI finds unfit", () => {
  expect(DEMO_WORDS.length).toBeGreaterThan(2000);
  expect(DEMO_WORDS.filter((word) => isUnfit(word, 'en'))).toEqual([]);
});

describe('a bot', () => {
  const seat = { seat: 0, random: seedRandom(1) };

  function choice(board: string, level: string, common: string[]): string | undefined {
    const whole = level === 'hard' ? routesOf(common) : undefined;
    const bot = createWordsBot({ common, whole }, { ...seat, level });
    const scene = words.rules.scene(drawnTable('versus-ai', board).state);
    return bot.decide(scene, 0) ?? bot.decide(scene, 10_000);
  }

  test('picks the safe word that scores most', () => {
    expect(choice('> > A o . o . . # o', 'hard', ['cat', 'cats', 'chasm', 'chasms', 'dig'])).toBe('chasm');
  });

  test('passes up fruit in a dead end', () => {
    expect(choice('> > A . . o #\n. . . # # #', 'hard', ['cat', 'dig'])).toBe('dig');
  });

  test('thinks again rather than play a word that it sees collide', () => {
    expect(choice('> > A #', 'easy', [...Array(200).fill('cat'), 'dig'])).toBe('dig');
  });

  test('pauses like a person, and offers its word once', async () => {
    const { header } = seededRun(words, 'solo', 1);
    const bot = await host.createBot(header, { ...seat, level: 'normal' });
    const scene = words.rules.scene(words.rules.start(header));
    const offersMs = Array.from({ length: 16 }, (_, look) => look * 200).filter((botMs) =>
      bot.decide(scene, botMs),
    );
    expect(offersMs).toHaveLength(1);
    expect(offersMs[0]).toBeGreaterThan(800);
  });
});

describe('balance', () => {
  test('the hard level beats the easy one', async () => {
    expect(winsOfFirst(await playMany(10, 'versus-ai', ['hard', 'easy']))).toBeGreaterThanOrEqual(8);
  });

  test.each(LANGUAGES)('the hard level beats the normal one in a duel in %s', async (language) => {
    expect(winsOfFirst(await playMany(10, 'duel', ['hard', 'normal'], language))).toBeGreaterThanOrEqual(9);
  });

  test('duels between hard bots end, with a median under 100 turns', async () => {
    const replays = await playMany(9, 'duel', ['hard', 'hard']);
    expect(new Set(replays.map(({ result }) => result.ending))).toEqual(new Set(['no-lives']));
    expect(replays.filter(({ entries }) => entries.length < 100).length).toBeGreaterThan(4);
  });

  test('dodging fruit loses to eating it', async () => {
    expect(winsOfFirst(await playMany(20, 'duel', ['dodger', 'normal']))).toBeLessThan(8);
  });
});
