import { parseArgs } from 'node:util';
import { crashRounds } from './crash-rounds.ts';
import { soak } from './soak.ts';

const number = (value: number) => ({ type: 'string', default: String(value) }) as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: number(50), bots: number(200), minutes: number(20) },
});
const [rounds, bots, minutes] = [values.rounds, values.bots, values.minutes].map(Number);

const trials = {
  crashes: () => crashRounds({ rounds, bots, longestRunMs: 60_000 }),
  soak: () => soak({ minutes, bots }),
};
const trial = trials[positionals[0]];
if (!trial) throw new Error(`Name a trial: ${Object.keys(trials).join(' or ')}.`);
console.log('passed:', await trial());
