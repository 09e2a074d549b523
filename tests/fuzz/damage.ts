import { below, type Random, seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Reader } from './reader.ts';

const MOST_BYTES = 20 * 1024 * 1024;
const ODD_VALUES = [
  ...[null, true, '', 'a', '__proto__', 'constructor', '\0', '\ud800', [], [[]], {}, { length: 1e9 }],
  ...[0, 1, -1, 0.5, 2, 16, 64, 255, 1e6, 2 ** 31, 2 ** 32 - 1, 2 ** 53, 1e308],
];
/** JSON's punctuation, and MessagePack's marks of a long array, map, text and extension. */
const ODD_BYTES = [...Buffer.from('[]{}",:-e0\\'), 0, 0x91, 0xc9, 0xdb, 0xdc, 0xdd, 0xdf, 0xff];

/** A valid input after one to three changes: to its values, its bytes, or the bytes of its outer layer. */
export function damagedInput(reader: Reader, samples: unknown[], seed: number): Uint8Array {
  const random = seedRandom(seed);
  const { encode = toJson, wrap = (bytes) => bytes, mostBytes = MOST_BYTES } = reader;
  const layers = Array.from({ length: 1 + below(random, 3) }, () => pick(random, [0, 0, 0, 0, 1, 1, 2]));
  // Only one change makes much of something, or the input itself would not fit in memory.
  let mostItems = below(random, 25) === 0 ? mostBytes / 4 : 100;
  function count(): number {
    const items = Math.ceil(mostItems / 2 ** below(random, 8));
    mostItems = 4;
    return items;
  }
  const times = <Input>(layer: number, input: Input, change: (input: Input) => Input): Input =>
    layers.filter((one) => one === layer).reduce(change, input);
  const changeBytes = (bytes: Uint8Array): Uint8Array => withBytesChanged(bytes, random, count);
  const value = times(0, pick(random, samples), (old) => withValueChanged(old, random, count));
  return times(2, wrap(times(1, encode(value), changeBytes)), changeBytes).subarray(0, mostBytes);
}

export const toJson = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));

const pick = <Item>(random: Random, items: Item[]): Item => items[below(random, items.length)];

function withValueChanged(value: unknown, random: Random, count: () => number): unknown {
  const odd = pick(random, ODD_VALUES);
  const isNested = typeof value === 'object' && value !== null;
  if (isNested && below(random, 5) > 0) {
    if (Array.isArray(value) && value.length > 0) {
      const at = below(random, value.length);
      return value.with(at, withValueChanged(value[at], random, count));
    }
    const key = pick(random, Object.keys(value)) ?? 'items';
    return { ...value, [key]: withValueChanged(value[key] ?? null, random, count) };
  }
  const changes = [() => odd, () => Array(count()).fill(odd), () => 'a'.repeat(count())];
  if (typeof value === 'number')
    changes.push(
      () => value + 1,
      () => value - 1,
      () => value * 1000,
    );
  if (Array.isArray(value))
    changes.push(
      () => value.toSpliced(below(random, value.length + 1), 1),
      () => value.concat(Array(count()).fill(typeof value[0] === 'number' ? value[0] : odd)),
    );
  else if (isNested)
    changes.push(
      () => ({ ...value, [pick(random, ['__proto__', 'items', 'first'])]: odd }),
      () => Object.fromEntries(Object.entries(value).slice(1)),
      () => ({ ...Array(Math.ceil(count() / 10)).fill(odd) }),
    );
  return pick(random, changes)();
}

function withBytesChanged(bytes: Uint8Array, random: Random, count: () => number): Uint8Array {
  const at = below(random, bytes.length + 1);
  const put = (piece: Uint8Array, skip = 0) =>
    Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + skip)]);
  return pick(random, [
    () => bytes.subarray(0, at),
    () => put(Uint8Array.of(), 1 + below(random, 8)),
    () => put(Uint8Array.of(bytes[at] ^ (1 << below(random, 8))), 1),
    () => put(Uint8Array.of(pick(random, ODD_BYTES)), 1),
    () => put(Buffer.alloc(count(), pick(random, ODD_BYTES))),
    () =>
      put(
        Buffer.alloc(
          3 * count(),
          Buffer.concat([bytes.subarray(at, at + below(random, 4)), Buffer.from(',')]),
        ),
      ),
  ])();
}
