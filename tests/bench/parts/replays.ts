import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { below, seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { findFault, type Replay } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { createPlayback } from '../../../apps/client/src/replay/playback.ts';
import { gameNamed } from '../../../apps/server/src/games/find.ts';
import type { HostedGame } from '../../../apps/server/src/games/hosted.ts';
import { withAimTrail } from '../../golden/aim-trail.ts';
import { runLasting } from '../load/long-run.ts';
import type { Plan } from '../plan.ts';
import { median, percentile, printTable, type Row } from '../report.ts';

const REPEATS = 5;
const SEEKS = 500;
const USUAL_LONGEST_SECONDS = 600;

const knight = gameNamed('knight');
const { rules } = knight.game;
/** No bot survives the waves for much more than ten minutes, so the longest runs are played with lives to spare. */
const immortalKnight: HostedGame = {
  ...knight,
  game: {
    ...knight.game,
    rules: { ...rules, start: (setup) => ({ ...rules.start(setup), lives: 1e6, maxLives: 1e6 }) },
  },
};

const CASES = [
  { name: 'knight', hosted: knight, mode: 'endless', level: 'person', seconds: [160] },
  { name: 'knight, fast bot', hosted: knight, mode: 'endless', level: 'fast', seconds: [600] },
  {
    name: 'knight, endless lives',
    hosted: immortalKnight,
    mode: 'endless',
    level: 'person',
    seconds: [1600, 6000],
  },
  { name: 'snake', hosted: gameNamed('snake'), mode: 'classic', level: 'hard', seconds: [24, 240] },
  { name: 'words', hosted: gameNamed('words'), mode: 'duel', level: 'hard', seconds: [24, 240] },
];

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** The processor time of each of several calls. */
function timesOf(count: number, work: () => unknown): number[] {
  return Array.from({ length: count }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
}

function heapBytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

function measure({ game }: HostedGame, replay: Replay, seed: number): Row {
  const { durationMs } = replay.result;
  const file = writeReplay(replay);
  function verify(): void {
    const fault = findFault(game, readReplay(file));
    if (fault) throw new Error(fault);
  }
  // The compiler's threads count too, and are busy through the first hours of play that a process verifies.
  function speedAfter(hours: number): number {
    timesOf(Math.ceil((hours * 3_600_000) / durationMs), verify);
    return Math.round(durationMs / median(timesOf(REPEATS, verify)));
  }
  const [early, warm] = [speedAfter(0.5), speedAfter(10)];
  const load = () => createPlayback(game.rules, readReplay(file));
  const loadMs = median(timesOf(REPEATS, load));
  const emptyBytes = heapBytes();
  const playbacks = Array.from({ length: REPEATS }, load);
  const heldBytes = (heapBytes() - emptyBytes) / REPEATS;
  const random = seedRandom(seed);
  const seeks = timesOf(SEEKS, () => {
    playbacks[0]?.seek(below(random, durationMs));
    playbacks[0]?.next(0);
  });
  return {
    Commits: replay.entries.length,
    'File, B': game.name === 'knight' ? writeReplay(withAimTrail(replay)).length : file.length,
    'Verified early, x real time': early,
    'Verified warm, x real time': warm,
    'Load, ms': loadMs,
    'Memory, KB': Math.round(heldBytes / 1000),
    'Seek p50, ms': median(seeks),
    'Seek p99, ms': percentile(seeks, 0.99),
  };
}

export async function run({ seed, scales }: Plan): Promise<void> {
  const rows: Row[] = [];
  for (const kind of CASES) {
    for (const seconds of kind.seconds.filter(
      (length) => length <= USUAL_LONGEST_SECONDS * Math.max(...scales),
    ))
      rows.push({
        Run: `${kind.name}, ${seconds} s`,
        ...measure(kind.hosted, await runLasting(kind, seconds * 1000, seed), seed),
      });
  }
  printTable('Replays (targets: 2 KB for 160 s of Knight, 10,000x real time, a seek in 16 ms)', rows);
}
