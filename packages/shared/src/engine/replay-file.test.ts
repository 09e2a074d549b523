import { sha256 } from '@noble/hashes/sha2.js';
import fc from 'fast-check';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { MAX_ENTRIES, MAX_SAMPLES } from './limits.ts';
import { playOffline, seededRun } from './offline.ts';
import { findFault, playTo, replayDigest, startPlayhead } from './replay.ts';
import { MAX_REPLAY_BYTES, readReplay, UnreadableReplay, writeReplay } from './replay-file.ts';
import { tally, tallyReplay } from './tally.fixture.ts';

const replay = {
  ...tallyReplay(),
  samples: [
    [50, 0, 17],
    [400, 1, 0],
  ],
};
const file = writeReplay(replay);

function faultOf(bytes: Uint8Array) {
  try {
    readReplay(bytes);
  } catch (error) {
    expect(error).toBeInstanceOf(UnreadableReplay);
    return error.fault;
  }
}

function fileAround(body: Uint8Array) {
  const packed = deflateSync(body);
  const bytes = new Uint8Array([...file.subarray(0, 9), ...sha256(packed).subarray(0, 4), ...packed]);
  new DataView(bytes.buffer).setUint32(5, packed.length);
  return bytes;
}

test('a replay comes out of its file as it went in, and verifies', () => {
  expect(readReplay(file)).toEqual(replay);
  expect(findFault(tally, readReplay(file))).toBeUndefined();
});

test('an unreadable file says why', () => {
  const oversized = new Uint8Array(MAX_REPLAY_BYTES + 1);
  oversized.set(file);
  expect(faultOf(new Uint8Array())).toBe('empty');
  expect(faultOf(new TextEncoder().encode('{"score": 9000}'))).toBe('foreign');
  expect(faultOf(file.with(4, 3))).toBe('newer');
  expect(faultOf(file.with(4, 2))).toBe('damaged');
  expect(faultOf(oversized)).toBe('oversized');
  expect(faultOf(new Uint8Array([...file, 10]))).toBe('damaged');
  for (let length = 1; length < file.length; length++)
    expect(faultOf(file.subarray(0, length))).toBe('cut-off');
});

test('a file with any one bit flipped is refused', () => {
  for (const [at, byte] of file.entries())
    for (let bit = 0; bit < 8; bit++) expect(faultOf(file.with(at, byte ^ (1 << bit)))).toBeTypeOf('string');
});

test('a small file that unfolds past the limit is refused', () => {
  expect(faultOf(fileAround(new Uint8Array(17 * 1024 * 1024)))).toBe('oversized');
});

test('a body of nothing but nested arrays is refused', () => {
  expect(faultOf(fileAround(strToU8(`${'['.repeat(100_000)}${']'.repeat(100_000)}`)))).toBe('damaged');
});

test.for([
  ['five million seats', (body) => Object.assign(body[4], { 1: Array(5e6).fill('') }), 'oversized'],
  ['half a million arrays', (body) => Object.assign(body[4], { 2: Array(5e5).fill([]) }), 'oversized'],
  ['more seats than times', (body) => body[4][1].push(0), 'damaged'],
  ['more values than samples', (body) => body[5][2].push(0), 'damaged'],
  ['a million places', (body) => Object.assign(body[2], { places: Array(1e6).fill(1) }), 'damaged'],
  ['a name of a million letters', (body) => Object.assign(body[0], { game: 'a'.repeat(1e6) }), 'damaged'],
])('a small file with %s is refused', ([, alter, fault]) => {
  const body = JSON.parse(strFromU8(inflateSync(file.subarray(13))));
  alter(body);
  expect(faultOf(fileAround(strToU8(JSON.stringify(body))))).toBe(fault);
});

test('the longest log and the most samples that a run can have are read', () => {
  const entries = Array(2 * MAX_ENTRIES).fill(replay.entries[0]);
  const read = readReplay(writeReplay({ ...replay, entries, samples: Array(MAX_SAMPLES).fill([50, 0, 17]) }));
  expect([read.entries.length, read.samples.length]).toEqual([entries.length, MAX_SAMPLES]);
});

test.for([
  [{ options: { speed: 'slow' } }, undefined],
  [{ options: { speed: 'fast', first: '1' } }, undefined],
  [{ options: { speed: 'slow', items: 'crown' } }, 'tally has no option "items"'],
  [{ options: { speed: 'slow', constructor: '' } }, 'tally has no option "constructor"'],
  [{ options: { speed: 'still' } }, 'the option "speed" has no value "still"'],
  [{ options: { speed: 'slow', first: '2' } }, 'the option "first" has no value "2"'],
  [
    { options: { speed: 'slow' }, deal: { day: '2000-01-01', seed: 1 } },
    'a daily has a day, and no other mode has one',
  ],
  [{ options: { speed: 'slow' }, mode: 'daily' }, 'a daily has a day, and no other mode has one'],
  [{ options: {} }, 'the option "speed" is missing'],
])('a run that is true to the rules with %j verifies only if the game declares that', ([choices, fault]) => {
  const game = { ...tally, options: { speed: ['slow', 'fast'] }, rematchOptions: { first: ['0', '1'] } };
  const bot = { everyMs: 70, decide: () => 1 };
  const played = playOffline(tally, seededRun(tally, 'plain', 1, choices), [bot], { resignAtMs: 500 });
  expect(findFault(game, readReplay(writeReplay(played)))).toBe(fault);
});

test.for([
  ['a commit', ({ entries }) => entries[3].commit++],
  ['a time, by too little to change the state', ({ entries }) => entries[3].timeMs++],
  ['a commit that is taken out', ({ entries }) => entries.splice(3, 1)],
  ['a commit after the end', ({ entries }) => entries.push({ timeMs: 99_000, seat: 0, commit: 1 })],
  ['a commit, to one of another shape', ({ entries }) => Object.assign(entries[3], { commit: [[]] })],
  ['a seat', ({ entries }) => entries[3].seat++],
  ['the mode', ({ header }) => Object.assign(header, { mode: 'constructor' })],
  ['the id', ({ header }) => Object.assign(header, { id: 'another' })],
  ['the score', ({ result }) => result.scores[0]++],
  ['the secret', ({ secret }) => secret.reverse()],
])('a replay with a change to %s does not verify', ([, alter]) => {
  const altered = structuredClone(replay);
  alter(altered);
  expect(findFault(tally, readReplay(writeReplay(altered)))).toBeTypeOf('string');
});

test('no damage gives a wrong playback: the file is refused, does not verify, or plays the same run', () => {
  const body = inflateSync(file.subarray(13));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(edits, fc.boolean(), (changes, isInside) => {
      const edit = (bytes) =>
        changes.reduce((edited, [at, byte]) => edited.with(at % bytes.length, byte), bytes);
      const bytes = isInside ? fileAround(edit(body)) : edit(file);
      if (faultOf(bytes)) return;
      const read = readReplay(bytes);
      if (findFault(tally, read)) return;
      expect([read.header, read.entries, read.result]).toEqual([
        replay.header,
        replay.entries,
        replay.result,
      ]);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a commit after the end is a mismatch, even if the digest covers it', () => {
  const { header, secret, result } = replay;
  const playhead = startPlayhead(tally.rules, header, secret);
  playTo(playhead, replay.entries, result.durationMs);
  const entries = [...replay.entries, { timeMs: result.durationMs + 1, seat: 0, commit: 5 }];
  const digest = replayDigest(header, playhead.timeline, entries);
  expect(findFault(tally, readReplay(writeReplay({ ...replay, entries, digest })))).toBe(
    `commit ${entries.length} comes after the end`,
  );
});
