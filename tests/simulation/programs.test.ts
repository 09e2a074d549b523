import { autopilot } from '@hoofbeat/shared/connection/autopilot.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { Asker } from '../../apps/server/src/programs/asker.ts';
import { programAsBot } from '../../apps/server/src/programs/program-bot.ts';
import { changePlayers } from '../../apps/server/src/store/jobs.ts';
import { setProgram } from '../../apps/server/src/store/programs.ts';
import { seatPlayers } from './scene.fixture.ts';

const snake = gameNamed('snake');

test.for([
  ['classic', [150]],
  ['arena', [150, 20, 20, 20]],
] as const)(
  'at 150 ms of lag, a program in %s is asked at every step, about that step',
  async ([mode, roundTripsMs]) => {
    const { clock, page, pages, room, stored } = await seatPlayers('snake', mode, {
      roundTripsMs: [...roundTripsMs],
    });
    const { connection } = page;
    await clock.until(() => connection.joined.status.lobby === null, 'the start');
    for (const other of pages.slice(1)) other.play('hard');
    const brain = await snake.createBot(connection.joined.header, {
      seat: 0,
      level: 'hard',
      random: seedRandom(1),
    });
    const asked = [];
    let startedAtMs: number;
    const program = {
      async ask({ scene }) {
        // A lone player's game starts with their first commit.
        startedAtMs ??= mode === 'arena' ? connection.joined.status.clock.startsAtMs : clock.nowMs;
        asked.push({ scene: structuredClone(scene), presentMs: clock.nowMs - startedAtMs });
        return brain.decide(scene, 0);
      },
      async end() {},
    };
    const now = () => clock.nowMs;
    page.isFrozen = true;
    const drive = autopilot(
      connection,
      programAsBot(connection, new Asker(snake, program, expect.unreachable), now),
      now,
    );
    clock.every(16, async () => drive());
    await clock.pass(30_000, () => !room());
    for (const each of pages) each.connection.resign();
    await clock.until(() => page.saved, 'the result');

    expect(asked.length).toBeGreaterThan(100);
    const { header, secret, entries } = await stored();
    const truth = startPlayhead(snake.game.rules, header, secret);
    for (const [index, { scene, presentMs }] of asked.entries()) {
      // No step is left out. A rival's apple that comes as news can move one by 2 ms.
      expect(scene.steppedAtMs).toBeLessThanOrEqual((asked[index - 1]?.scene.nextStepAtMs ?? 0) + 2);
      expect(presentMs).toBeLessThan(scene.nextStepAtMs);
      if (index === 0) continue;
      playTo(truth, entries, scene.steppedAtMs);
      const [own, ...rivals] = truth.timeline.state.snakes;
      expect(scene.snakes[0].body[0]).toBe(own.body[0]);
      // A rival's last turn may still be on its way.
      for (const [seat, rival] of rivals.entries())
        if (rival.outAtMs === null) expect(scene.snakes[seat + 1].body.slice(0, 2)).toContain(rival.body[1]);
    }
  },
);

test('a rated game stops being one when a player in it is moved to the programs', async () => {
  const { host, clock, players, page, pages, stored } = await seatPlayers('words', 'duel', {
    roundTripsMs: [40, 40],
    isQuick: true,
  });
  await clock.until(() => page.connection.phase === 'playing', 'the countdown');
  expect(page.connection.joined.status.countsAs).toBe('rated');
  await changePlayers(host.db, (tx, begin) => setProgram(tx, begin, players[1].id, true));
  await clock.until(() => page.connection.joined.status.seats[1].program, 'the badge');
  page.connection.resign();
  await clock.until(() => pages.every(({ saved }) => saved), 'the result');
  expect(await stored()).toMatchObject({ countsAs: 'unranked', seats: [{ rating: null }, { rating: null }] });
});
