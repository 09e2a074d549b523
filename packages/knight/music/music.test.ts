import { startRun } from 'hoofbeat/testing';
import { instruments, type Note } from 'hoofbeat/view';
import { expect, test } from 'vitest';
import knight from '../game.ts';
import { BOSS_IDS } from '../rules/ids.ts';
import type { ChunkKind, Scene, SceneBoss, SceneCard } from '../rules/scene.ts';
import { boardOf } from '../rules/versus/scene.ts';
import music from './index.ts';
import * as themes from './themes.ts';

const { BARS_PER_CHORD, BARS_PER_THEME, BOSS_THEMES, ...others } = themes;
const THEMES = Object.entries({ ...others, ...BOSS_THEMES });
const LISTENER = { seat: 0, seed: 0 };

const ready = boardOf(startRun(knight, { mode: 'endless' }).scene, 0);
const playing = (changes: Partial<Scene>): Scene => ({ ...ready, phase: 'playing', ...changes });
const inChunk = (kind: ChunkKind) => playing({ chunk: { ...ready.chunk, kind } });
const against = (id: SceneBoss['id']) => playing({ boss: { id } as SceneBoss });

const bars = Array.from({ length: BARS_PER_THEME }, (_, bar) => bar);
const verseOf = (scene: Scene, verse = 0): Note[] =>
  bars.flatMap((bar) => music(scene, LISTENER)?.notesAt(verse * BARS_PER_THEME + bar) ?? []);
const playersOf = (notes: Note[]) =>
  Object.entries(instruments).flatMap(([name, each]) =>
    notes.some(({ instrument }) => instrument === each) ? name : [],
  );

test.each(['endless', 'campaign', 'versus'])("in %s, each of the game's beats begins a bar", (mode) => {
  const run = startRun(knight, { mode });
  run.commit(boardOf(run.scene, 0).legal[0]?.square ?? 0);
  for (const count of [1, 2, 3]) {
    run.advanceUntil((scene) => boardOf(scene, 0).beat.count === count);
    const { nextMs, lastMs } = boardOf(run.scene, 0).beat;
    expect(music(run.scene, LISTENER)).toMatchObject({ position: count, beatMs: nextMs - lastMs });
  }
});

test('it is silent before the first move and after the end, and has its own clock on a stage card', () => {
  expect(music(ready, LISTENER)).toBeUndefined();
  expect(music(playing({ phase: 'ended' }), LISTENER)).toBeUndefined();
  const onCard = playing({ phase: 'card', card: { stage: 1 } as SceneCard });
  expect(music(onCard, LISTENER)).not.toHaveProperty('position');
  expect(playersOf(verseOf(onCard))).toEqual(['harp', 'flute', 'strings']);
});

test('layers join from the opener to the spike', () => {
  expect((['opener', 'middle', 'spike'] as const).map((kind) => playersOf(verseOf(inChunk(kind))))).toEqual([
    ['lute', 'flute', 'strings', 'bass'],
    ['lute', 'flute', 'strings', 'bass', 'shaker'],
    ['lute', 'flute', 'horn', 'strings', 'bass', 'drum', 'shaker'],
  ]);
});

test('each boss has a tune of its own', () => {
  const tunes = [inChunk('spike'), ...BOSS_IDS.map(against)].map((scene) =>
    verseOf(scene)
      .flatMap(({ instrument, pitch }) => (instrument === instruments.horn ? pitch : []))
      .join(),
  );
  expect(new Set(tunes).size).toBe(4);
});

test("no drum covers the beat's own sound", () => {
  const drums = [inChunk('spike'), against('rook'), playing({ lives: 1 })]
    .flatMap((scene) => verseOf(scene))
    .filter(({ instrument }) => instrument === instruments.drum || instrument === instruments.shaker);
  expect(Math.min(...drums.map(({ at }) => at))).toBeCloseTo(1 / 6);
});

test('no verse is played the same way twice in the first three minutes', () => {
  const verses = Array.from({ length: 12 }, (_, verse) => JSON.stringify(verseOf(inChunk('middle'), verse)));
  expect(new Set(verses).size).toBe(verses.length);
});

test.each(THEMES)(
  '%s fills its bars, and no bar begins on a long note outside its chord',
  (_, { chords, tune }) => {
    expect(chords.length * BARS_PER_CHORD).toBe(BARS_PER_THEME);
    expect(tune(BARS_PER_THEME, instruments.flute)).toEqual(tune(0, instruments.flute));
    for (const bar of bars) {
      const chord = chords[Math.floor(bar / BARS_PER_CHORD)]?.map((pitch) => pitch % 12);
      for (const { pitch } of tune(bar, instruments.flute).filter(({ at, beats }) => at === 0 && beats > 0.4))
        expect(chord, `bar ${bar}`).toContain(pitch % 12);
    }
  },
);
