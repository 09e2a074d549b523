// Feeds one reader its inputs. It tells each seed before trying it, so that a crash or a hang has a name.
import { equal } from 'node:assert/strict';
import { damagedInput, toJson } from './damage.ts';
import { READERS } from './readers.ts';

/** Processor time, which a busy machine does not stretch. */
const MOST_CPU_MS = 3000;
const MOST_MEMORY_MB = 700;
/** The words of an error that nobody meant to throw. */
const ACCIDENT =
  /Cannot (read|set|convert|destructure)|is not (a function|iterable)|Invalid \w+ length|call stack/;

const tell = (line: string) => new Promise((sent) => process.stdout.write(`${line}\n`, sent));

const [name, from, cases] = process.argv.slice(2);
const reader = READERS[name];
const { encode = toJson, wrap = (bytes) => bytes } = reader;
const samples = await reader.samples();
for (const sample of samples)
  equal(await reader.read(wrap(encode(sample))), undefined, 'a sample is refused');

const totals = { refused: 0, slowestMs: 0, memoryMb: 0 };
for (let seed = Number(from); seed < Number(from) + Number(cases); seed++) {
  await tell(String(seed));
  const input = damagedInput(reader, samples, seed);
  const before = process.cpuUsage();
  const refusal = await reader.read(input);
  const { user, system } = process.cpuUsage(before);
  if (refusal !== undefined) totals.refused++;
  totals.slowestMs = Math.max(totals.slowestMs, Math.round((user + system) / 1000));
  totals.memoryMb = Math.round(process.resourceUsage().maxRSS / 1024);
  if (refusal === '' || ACCIDENT.test(refusal ?? '')) throw new Error(`An unclear refusal: "${refusal}"`);
  if (totals.slowestMs > MOST_CPU_MS) throw new Error(`It took ${totals.slowestMs} ms.`);
  if (totals.memoryMb > MOST_MEMORY_MB) throw new Error(`It took ${totals.memoryMb} MB.`);
}
await tell(JSON.stringify(totals));
