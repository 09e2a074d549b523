import { expect, test } from 'vitest';
import type { Frame, Source } from '../../board/source.ts';
import { instruments } from './instruments.ts';
import type { Music, Note, Track } from './music.ts';
import { Sequencer } from './sequencer.ts';

/** Its pitch tells its beat. */
const noteIn = (beat: number, beats = 0.5): Note => ({
  instrument: instruments.harp,
  pitch: beat,
  at: 0,
  beats,
  gain: 1,
});
const ownClock: Track = { name: 'play', beatMs: 500, notesAt: (beat) => [noteIn(beat)] };
const inStep: Music = (timeMs) => ({ ...ownClock, position: Number(timeMs) / 500 });

/** A board whose scene is its time, with an audio clock that starts at 0. */
function board(music: Music, id = 'run') {
  const heard: { beat: number; atMs: number }[] = [];
  const stopsMs: number[] = [];
  const sequencer = new Sequencer(
    music,
    { header: { id } as Source['header'], seat: 1 },
    {
      play: ({ note, startSeconds }) =>
        heard.push({ beat: note.pitch, atMs: Math.round(startSeconds * 1000) }),
      stop: (nowSeconds) => stopsMs.push(Math.round(nowSeconds * 1000)),
    },
  );
  let [timeMs, nowMs] = [0, 0];
  const show = (frame: Partial<Frame>, jitterMs = 0) =>
    sequencer.follow(
      { scene: timeMs, timeMs, elapsedMs: 0, cues: [], jumped: false, ...frame },
      (nowMs + jitterMs) / 1000,
    );
  show({});
  return {
    heard,
    stopsMs,
    play(lengthMs: number, { speed = 1, frameMs = 10, jitterMs = 0, stands = false } = {}) {
      for (let frame = 0; frame < lengthMs / frameMs; frame++) {
        nowMs += frameMs;
        if (!stands) timeMs += frameMs * speed;
        show(
          { elapsedMs: frameMs * speed, ...(speed !== 1 && speed !== 0 && { speed }) },
          frame % 2 ? jitterMs : -jitterMs,
        );
      }
    },
    seek(toMs: number) {
      timeMs = toMs;
      show({ jumped: true });
    },
  };
}

const beats = (...pairs: [number, number][]) => pairs.map(([beat, atMs]) => ({ beat, atMs }));

test.each([10, 200])("each note is booked once, for the game's beat, at %i ms a frame", (frameMs) => {
  const { play, heard, stopsMs } = board(inStep);
  play(1400, { frameMs });
  expect(heard).toEqual(beats([0, 0], [1, 500], [2, 1000], [3, 1500]));
  expect(stopsMs).toEqual([]);
});

test('frames that jitter by 20 ms move no note by more than 3', () => {
  const { play, heard } = board(inStep);
  play(20_000, { frameMs: 50, jitterMs: 20 });
  expect(heard).toHaveLength(41);
  for (const { beat, atMs } of heard.slice(4)) expect(Math.abs(atMs - 500 * beat)).toBeLessThanOrEqual(3);
});

test('a pause stops it, a countdown does not start it, and it goes on where the game does', () => {
  const { play, heard, stopsMs } = board(inStep);
  play(900);
  heard.length = 0;
  play(2000, { speed: 0 });
  play(3000, { stands: true });
  expect([heard, stopsMs]).toEqual([[], [910]]);
  play(200);
  expect(heard).toEqual(beats([2, 6000]));
});

test('a game that stalls stops its music once, also on slow frames', () => {
  const { play, heard, stopsMs } = board(inStep);
  play(1100, { frameMs: 100 });
  heard.length = 0;
  play(5000, { frameMs: 100, stands: true });
  expect([heard, stopsMs]).toEqual([[], [1400]]);
});

test('a track with its own clock plays while the game stands, and keeps its place over a pause', () => {
  const { play, heard } = board(() => ownClock);
  play(1310, { stands: true });
  play(5000, { speed: 0 });
  play(400, { stands: true });
  expect(heard.map(({ beat }) => beat)).toEqual([0, 1, 2, 3, 3]);
});

test('a seek is silent, and then takes up the notes that are held there', () => {
  const { play, seek, heard, stopsMs } = board((timeMs) => ({
    ...ownClock,
    position: Number(timeMs) / 500,
    notesAt: (beat) => [noteIn(beat, beat === 18 ? 4 : 0.1)],
  }));
  play(100);
  heard.length = 0;
  seek(10_100);
  expect([heard, stopsMs]).toEqual([[], [100]]);
  play(200);
  expect(heard).toEqual(beats([18, -1000], [21, 500]));
});

test.each([
  [0.25, []],
  [0.5, [0, 1000]],
  [2, [0, 250, 500, 750, 1000]],
  [4, []],
])('at %f times the speed, the notes come at %j', (speed, timesMs) => {
  const { play, heard } = board(inStep);
  play(950, { speed });
  expect(heard.map(({ atMs }) => atMs + 0)).toEqual(timesMs);
});

test('another track starts from its first beat, and none is silence', () => {
  const { play, heard, stopsMs } = board((timeMs) =>
    Number(timeMs) < 2000 ? { ...ownClock, name: Number(timeMs) < 1200 ? 'one' : 'two' } : undefined,
  );
  play(4000);
  expect(heard.map(({ beat }) => beat)).toEqual([0, 1, 2, 0, 1, 2]);
  expect(stopsMs).toEqual([1200, 2000]);
});

test("the music is told the listener's seat, and a seed that is the run's own", () => {
  const told = ['a', 'a', 'b'].map((id) => {
    let listener;
    board((_, latest) => {
      listener = latest;
      return undefined;
    }, id);
    return listener;
  });
  expect(told[0]).toEqual({ seat: 1, seed: expect.any(Number) });
  expect(told[1]).toEqual(told[0]);
  expect(told[2]).not.toEqual(told[0]);
});

test.each<[Partial<Track>, string]>([
  [{ beatMs: 0 }, 'needs a beatMs of at least 100'],
  [{ position: Number.NaN }, 'a position that is a number'],
  [{ notesAt: () => Array(65).fill(noteIn(0)) }, 'Beat 0 of the track play has over 64 notes'],
  [{ notesAt: () => [{ ...noteIn(0), gain: 3 }] }, 'has a note out of range'],
])('a track with %o is refused', (fault, message) => {
  expect(() => board(() => ({ ...ownClock, ...fault })).play(100)).toThrow(message);
});
