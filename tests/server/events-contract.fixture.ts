import { expect, onTestFinished, test } from 'vitest';
import { standingsOf } from '../../apps/server/src/events/standings.ts';
import type { EventPlan } from '../../apps/server/src/store/events.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { mergePlayers, openingOf, sketchRun } from './stored-runs.fixture.ts';

const PLAN: EventPlan = {
  id: 'CUP',
  title: 'Cup',
  game: 'snake',
  mode: 'arena',
  options: {},
  level: null,
  kind: 'match',
  measure: {},
  programs: false,
  minutes: 30,
  tries: null,
};
const PLAYERS = ['ada', 'bo'];

/** What the store must do with events on every engine. */
export function testEventsContract(open: () => Promise<Database>): void {
  async function newEvent(plan: Partial<EventPlan> = {}) {
    const store = storeOn(await open());
    const { read, write } = store;
    onTestFinished(store.close);
    await write.createPlayers(...PLAYERS.map((id) => [id, id, 0]));
    await write.createEvent({ ...PLAN, ...plan }, 'ada', 0);
    for (const player of PLAYERS) await write.joinEvent(PLAN.id, player, player, 0);
    await write.actAsHost(PLAN.id, { do: 'start' }, 0);
    return {
      ...store,
      claim: (room: string, last: string | null) =>
        write.claimPairings(
          PLAN.id,
          [{ room, players: PLAYERS.map((player) => ({ player, room: last })) }],
          0,
        ),
      standings: async () => standingsOf(await read.readEventResults(PLAN.id)),
    };
  }

  test.for(['deleted', 'merged'])('one who has just been %s is no player to any write', async (fate) => {
    const { read, write, standings } = await newEvent();
    await write.createPlayers(['cy', 'cy', 0]);
    await write.actAsHost(PLAN.id, { do: 'offer-role', keyHash: 'key', expiresAt: 1 }, 0);
    await (fate === 'deleted' ? write.deletePlayer('cy') : mergePlayers({ write }, 'cy', 'bo'));
    const answers = [
      await write.joinEvent(PLAN.id, 'cy', 'Cy', 0),
      await write.createEvent({ ...PLAN, id: 'OWN' }, 'cy', 0),
      await write.takeHostRole(PLAN.id, 'key', 'cy', 0),
      await write.setRecoveryCode('cy', 'code'),
      await write.addReport({ player: 'ada', reason: 'name' }, 'cy', 0),
    ];
    expect(answers).toEqual(Array(5).fill('no-player'));
    expect(await read.findEvents([PLAN.id, 'OWN'])).toMatchObject([{ host: 'ada' }]);
    expect(await standings()).toHaveLength(2);
  });

  test('of several pairings of the same players at once, one holds', async () => {
    const { claim } = await newEvent();
    const held = await Promise.all(['a', 'b', 'c', 'd'].map((room) => claim(room, null)));
    expect(held.flat()).toHaveLength(1);
  });

  test('players whose room is lost are paired again, but not if it has been stored after all', async () => {
    const { write, claim } = await newEvent();
    const run = sketchRun({ players: PLAYERS });
    await claim('lost', null);
    expect(await claim(run.header.id, 'lost')).toEqual([run.header.id]);
    await write.flush({ discarded: [], openings: [openingOf(run)], faults: [], pages: [], snapshots: [] });
    expect(await claim('second', run.header.id)).toEqual([]);
  });

  test('only missing the game that they were last called to puts a player on a break', async () => {
    const { write, claim, standings } = await newEvent();
    await claim('late', null);
    await claim('next', 'late');
    await write.sendToRest([
      { room: 'late', players: PLAYERS },
      { room: 'next', players: ['bo'] },
    ]);
    expect((await standings()).map(({ isResting }) => isResting)).toEqual([false, true]);
  });

  test('a win and a draw count once however often they are stored, and a leaver is put on a break', async () => {
    const { write, standings } = await newEvent();
    const gameOf = (places: number[], countsAs: 'contest' | 'called-off', leavers: number[] = []) => ({
      ...sketchRun({ players: PLAYERS, places, countsAs }),
      match: { event: PLAN.id, leavers },
    });
    const games = [gameOf([1, 1], 'contest'), gameOf([1, 1], 'called-off'), gameOf([2, 1], 'contest', [0])];
    await Promise.all([games, games.toReversed()].map((runs) => write.saveRuns(runs)));
    expect(await standings()).toMatchObject([
      { name: 'bo', score: 1, draws: 1, played: 2, run: games[2].header.id, isResting: false },
      { name: 'ada', score: 0, draws: 1, played: 2, run: null, isResting: true },
    ]);
  });

  test('the best try stands where the lowest wins, and after a merge only the earliest count', async () => {
    const store = await newEvent({ kind: 'score', measure: { lowestWins: true } });
    const contests = [{ kind: 'event', id: PLAN.id, tries: 2, isRequired: true }];
    let date = 0;
    async function play(player: string, score: number | null) {
      const run = sketchRun({ players: [player], scores: [score], countsAs: 'contest' });
      const [answer] = await store.write.spendTries([
        { opening: openingOf(run), player, contests, date: ++date },
      ]);
      if (answer !== 'spent') return answer;
      await store.write.saveRuns([run]);
      return run.header.id;
    }
    const rows = async () =>
      (await store.standings()).map(({ player, score, played }) => [player, score, played]);
    await play('ada', null);
    await play('bo', 30);
    await play('ada', 25);
    const last = await play('bo', 20);
    expect(await play('bo', 1)).toBe('no-tries-left');
    expect(await rows()).toEqual([
      ['bo', 20, 2],
      ['ada', 25, 2],
    ]);

    await mergePlayers(store, 'bo', 'ada');
    expect(await rows()).toEqual([['ada', 30, 2]]);
    expect(await play('ada', 1)).toBe('no-tries-left');
    expect(await store.read.isEventTryHidden(last, date)).toBe(true);
  });
}
