import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { requireGoldens } from '@hoofbeat/builder/goldens.ts';
import { handicapOptions } from '@hoofbeat/shared/engine/handicap.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { Command, Option } from 'commander';
import { type BotRunPlan, botRun } from '../games/bot-run.ts';
import { gameNamed, modeNamed } from '../games/find.ts';
import { folderOf, goldensOf, isInstalled, requireOwn } from '../games/goldens.ts';
import type { HostedGame } from '../games/hosted.ts';
import { hostedGames } from '../games/registry.ts';

const MODE_RUN_MS = 25 * 60_000;
const SWEEP_RUN_MS = 2 * 60_000;

/** Every mode at every level of bot and with every option, each seat's largest handicap, and a shorter run of each case of the game's sweep. */
function casesOf({
  game,
  botLevels,
  sweep,
}: HostedGame): (BotRunPlan & { name: string; resignAtMs: number })[] {
  if (botLevels.length === 0) return [];
  const variantsOf = (mode: string) => [
    ...botLevels.map((level) => ({ name: level, level, options: {} })),
    ...Object.entries({ ...game.options, ...game.modes[mode]?.options }).flatMap(([option, [, ...values]]) =>
      values.map((value) => ({ name: value, options: { [option]: value } })),
    ),
    ...Object.entries(handicapOptions(modeNamed(game, mode))).flatMap(([option, values]) =>
      values.slice(-1).map((value) => ({ name: option, options: { [option]: value } })),
    ),
  ];
  return [
    ...Object.keys(game.modes).flatMap((mode) =>
      variantsOf(mode).map((variant) => ({
        ...variant,
        mode,
        name: `${mode}-${variant.name}`,
        resignAtMs: MODE_RUN_MS,
      })),
    ),
    ...(sweep?.cases(undefined) ?? []).map((kind) => ({
      ...kind,
      options: kind.preset,
      name: `sweep-${kind.name}`,
      resignAtMs: SWEEP_RUN_MS,
    })),
  ];
}

async function record(hosted: HostedGame, rewrites: boolean): Promise<void> {
  const { name, rules } = hosted.game;
  const folder = folderOf(name, 'golden', rules.version);
  requireOwn(name);
  if (rewrites) {
    if (existsSync(folderOf(name, 'frozen', rules.version)))
      throw new Error(`Version ${rules.version} of ${name} is frozen. Give the changed rules a new version.`);
    rmSync(folder, { recursive: true, force: true });
  }
  mkdirSync(folder, { recursive: true });
  let written = 0;
  for (const [seed, kind] of casesOf(hosted).entries()) {
    const path = join(folder, `${kind.name.replace(/\W+/g, '-')}.hoof`);
    if (existsSync(path)) continue;
    writeFileSync(path, writeReplay(await botRun(hosted, kind, seed, kind.resignAtMs)));
    written++;
  }
  const advice = `, since it has no bots. Save replays from its pages into ${relative('', folder)}`;
  console.log(
    `${name}, version ${rules.version}: ${written} recorded${hosted.botLevels.length > 0 ? '' : advice}`,
  );
}

function checkGoldens({ game }: HostedGame): void {
  requireGoldens(game, folderOf(game.name));
  const { length } = goldensOf(game);
  const found =
    length > 0
      ? `${length} golden replays play alike`
      : 'no golden replays. Record them before you release it';
  console.log(`${game.name}, version ${game.rules.version}: ${found}`);
}

/** Those that exist are kept, or they would prove nothing. */
export const goldenCommand = new Command('golden')
  .description("record bots' runs that today's rules must go on playing alike")
  .argument('[game...]', 'by default, every game')
  .option('--rewrite-unreleased', 'record the present version afresh; only for one that nobody has played')
  .addOption(
    new Option('--check', 'record nothing, and fail if the rules have changed').conflicts(
      'rewriteUnreleased',
    ),
  )
  .action(async (names: string[], { rewriteUnreleased = false, check = false }) => {
    const own = hostedGames.filter(({ game }) => !isInstalled(game.name));
    for (const hosted of names.length > 0 ? names.map(gameNamed) : own) {
      if (check) checkGoldens(hosted);
      else await record(hosted, rewriteUnreleased);
    }
  });
