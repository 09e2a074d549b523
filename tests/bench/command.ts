import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { cpus, loadavg, totalmem, type } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../../apps/server/src/cli/options.ts';
import { canPin } from './load/cores.ts';
import type { Plan } from './plan.ts';
import { disqualify } from './report.ts';

const PARTS = [
  'rooms',
  'held',
  'games',
  'mixed',
  'spectators',
  'restart',
  'ai',
  'visit',
  'input',
  'again',
  'frames',
  'idle',
  'replays',
  'leaderboards',
  'visitors',
  'ladder',
  'wire',
  'events',
  'edit',
];

const command = new Command('npm run bench --')
  .description('Measures the built product, and prints Markdown tables. See docs/performance.md.')
  .addArgument(new Argument('[parts...]', 'the parts to run, or else all').choices(PARTS))
  .option('--rooms <number>', 'the usual number of live rooms', wholeNumber(8, 15_000), 1500)
  .option('--age <seconds>', 'how long rooms play before they are measured', wholeNumber(4, 600), 70)
  .option('--restarted <number>', 'how many rooms a restart has', wholeNumber(8, 15_000), 2000)
  .option('--rules <version>', "of those rooms (default: today's)", wholeNumber(1, 99))
  .option('--seconds <number>', 'how long a steady state is measured', wholeNumber(1, 600), 30)
  .option('--repeats <number>', 'how many runs a median is taken of', wholeNumber(1, 99), 3)
  .option(
    '--scales <list>',
    'multiples of the usual sizes',
    (list) => list.split(',').map(wholeNumber(1, 10)),
    [1, 10],
  )
  .option('--scores <number>', 'the usual number of scores', wholeNumber(100, 1e7), 100_000)
  .addOption(
    new Option('--spread <name>', 'how the scores lie').choices(['tied', 'equal', 'wide']).default('tied'),
  )
  .option('--spectators <number>', 'how many watch one room', wholeNumber(1, 2000), 1000)
  .option('--playing <number>', 'how many rooms play beside the heavy visitors', wholeNumber(8, 5000), 500)
  .option('--history <number>', 'how many runs a large player has', wholeNumber(200, 1e6), 20_000)
  .option('--burst <number>', 'how many heavy visitors come at once', wholeNumber(10, 4000), 1000)
  .option('--participants <number>', 'how many are in a score event', wholeNumber(100, 2000), 1000)
  .option('--seed <number>', 'for runs that no server deals (default: a new one)', wholeNumber(0, 1e9))
  .addOption(
    new Option('--only <contender>', 'leave the other out').choices(['hoofbeat', 'colyseus', 'floor']),
  )
  .option(
    '--profile <folder>',
    'have `rooms` write CPU profiles of Hoofbeat there, in place of figures',
    (path) => resolve(path),
  )
  .option('--waterfall', 'have `visit` list its requests')
  .parse();
const plan = { seed: randomInt(1e9), ...command.opts() } as Plan;

const processor = [cpus()[0]?.model, process.arch].filter((word) => word && word !== 'unknown').join(', ');
console.log(
  `${cpus().length} cores (${processor}), ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}, Node ${process.version}, ` +
    `load ${loadavg()[0]} at the start. Seed ${plan.seed}. Medians of ${plan.repeats}. ` +
    (canPin
      ? 'Servers under load are pinned to one core.\n'
      : '**Nothing is pinned**: that needs `taskset` and two cores.\n'),
);

// A process for each part, so that none inherits another's heap or core.
for (const part of command.args.length > 0 ? command.args : PARTS) {
  const [code] = await once(fork(new URL('part.ts', import.meta.url), [part, JSON.stringify(plan)]), 'exit');
  if (code !== 0) disqualify(`the part "${part}" failed`);
}
