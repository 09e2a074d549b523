import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { MAX_REPLAY_BYTES, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';

/** Each way in which a file can be bad, with what the command and the page must say of it. */
export function badFiles(replay: Replay): { name: string; bytes: Buffer; cause: RegExp }[] {
  const file = writeReplay(replay);
  const { header, entries, result } = replay;
  const cases: [string, Uint8Array, RegExp][] = [
    ['empty', new Uint8Array(), /is empty/],
    ['cut-off', file.subarray(0, -20), /cut off/],
    ['foreign', Buffer.from('{"score": 9000}'), /not a Hoofbeat replay/],
    ['oversized', Buffer.concat([file, new Uint8Array(MAX_REPLAY_BYTES)]), /larger than a replay can be/],
    ['newer', file.with(4, 99), /newer release/],
    ['damaged', file.with(40, file[40] ^ 1), /damaged/],
    ['newer-rules', writeReplay({ ...replay, header: { ...header, version: 999 } }), /does not have/],
    [
      'other-game',
      writeReplay({ ...replay, header: { ...header, game: '../chess\n\x1b[2J' } }),
      /no (such )?game/,
    ],
    [
      'head-start',
      writeReplay({ ...replay, header: { ...header, options: { ...header.options, items: 'crown' } } }),
      /no option "items"|an option that the game does not have/,
    ],
    ['altered', writeReplay({ ...replay, entries: entries.toSpliced(3, 1) }), /mismatch|does not play to/],
    [
      'boastful',
      writeReplay({ ...replay, result: { ...result, scores: [9000] } }),
      /mismatch|does not play to/,
    ],
  ];
  return cases.map(([name, bytes, cause]) => ({ name: `${name}.hoof`, bytes: Buffer.from(bytes), cause }));
}
