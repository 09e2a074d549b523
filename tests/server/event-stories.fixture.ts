import { expect, test } from 'vitest';
import { fetchCsv, MATCH_EVENT, newEvent, playDuel, SCORE_EVENT, sitDown } from './events.fixture.ts';
import { apiAt } from './playing.fixture.ts';
import { followTopic } from './topics.fixture.ts';

export interface Stage {
  url: string;
  /** Kills the process that has this room, and answers once the room is served again. */
  crash(room: string): Promise<void>;
}

const rowsOf = ({ standings }) => standings.map(({ name, score, played }) => [name, score, played]);

/** Both kinds of event from start to end, with all that goes wrong in a classroom. */
export function testEventStories(newStage: () => Promise<Stage>): void {
  test('a score event loses and doubles no try through a late arrival, a dropout and a kill -9', async () => {
    const { url, crash } = await newStage();
    const event = await newEvent(url, { ...SCORE_EVENT, tries: 2 });
    const [ada, bea] = [await event.join('Ada'), await event.join('Bea')];
    await event.start();

    const first = await event.beginTry(ada);
    await first.resign();
    // On a cluster, these go to different nodes.
    const asked = await Promise.all([1, 2, 3].map(() => event.open(ada)));
    expect(new Set(asked.map(({ body }) => body.id)).size).toBe(1);
    const second = await event.beginTry(ada);
    const dropped = await event.beginTry(bea);
    for (const { room } of [second, dropped])
      await expect.poll(async () => (await apiAt(url).get(`rooms/${room}`)).code).toBe('hidden-in-event');
    await expect.poll(async () => (await bea.get(`rooms/${dropped.room}`)).timeMs).toBeGreaterThan(0);
    dropped.connection.close();

    await crash(second.room);
    const screen = followTopic(`${url}/api/${event.route}`);
    expect((await event.open(ada)).body).toEqual({ id: second.room });
    await second.resign();
    expect((await event.open(ada)).body.code).toBe('no-tries-left');
    const cem = await event.join('Cem');
    const late = await event.beginTry(cem);
    await expect.poll(() => screen.latest()?.playing).toBe(2);

    await event.end();
    await late.until(() => late.connection.joined.status.result);
    late.connection.close();
    await expect.poll(() => screen.latest().status).toBe('ended');
    const { standings } = screen.latest();
    expect(standings.map(({ name, played }) => [name, played]).sort()).toEqual([
      ['Ada', 2],
      ['Bea', 1],
      ['Cem', 1],
    ]);
    const runOf = (room: string) => apiAt(url).get(`runs/${room}`);
    for (const { run, score } of standings) expect((await runOf(run)).scores).toEqual([score]);
    expect(await runOf(dropped.room)).toMatchObject({ ending: 'timed-out', countsAs: 'contest' });
    expect(
      new Set([first, second, dropped, late].map((one) => one.connection.joined.header.dealSeed)).size,
    ).toBe(1);
    expect((await fetchCsv(url, event.id)).slice(1)).toEqual(
      standings.map(({ rank, name, score, run, played }) => [rank, name, score, run, played].map(String)),
    );
  });

  test('a match event loses and doubles no game through a late arrival, a dropout and a kill -9', async () => {
    const { url, crash } = await newStage();
    const event = await newEvent(url, MATCH_EVENT);
    const [ada, bea] = [await event.join('Ada'), await event.join('Bea')];
    await event.start();

    const first = await event.calledTo(ada);
    expect(await event.calledTo(bea)).toBe(first);
    const { seats, isOver } = await sitDown(first, [ada, bea]);
    await expect.poll(async () => (await ada.get(`rooms/${first}`)).timeMs).toBeGreaterThan(0);
    const { epoch } = seats[0].connection.joined;
    await crash(first);
    await expect.poll(() => seats.every(({ connection }) => connection.joined.epoch !== epoch)).toBe(true);
    await expect.poll(() => seats.map(({ connection }) => connection.phase)).toEqual(['playing', 'playing']);
    expect(await event.calledTo(ada)).toBe(first);
    expect(seats[0].connection.joined.status.seats.map(({ name }) => name).sort()).toEqual(['Ada', 'Bea']);
    await seats[1].resign();
    await isOver;

    // Bea has gone without a word.
    const screen = followTopic(`${url}/api/${event.route}`);
    const missed = await event.calledTo(ada, first);
    const waiting = ada.sit('words', missed);
    const cem = await event.join('Cem');
    await waiting.until(() => waiting.connection.failure);
    expect(waiting.connection.failure).toBe('abandoned');
    const last = await event.calledTo(ada, first, missed);
    expect(await event.calledTo(cem)).toBe(last);
    expect((await event.viewOf(bea)).you).toMatchObject({ isResting: true, room: null });

    await Promise.all([
      playDuel(last, ada, cem),
      // Neither is called to another before the end.
      ...[ada, cem].map((who) => who.call('PATCH', `${event.route}/me`, { isResting: true })),
    ]);
    await event.end();
    await expect.poll(() => screen.latest()?.status).toBe('ended');
    expect(rowsOf(screen.latest())).toEqual([
      ['Ada', 2, 2],
      ['Bea', 0, 1],
      ['Cem', 0, 1],
    ]);
    expect((await fetchCsv(url, event.id))[1]).toEqual(['1', 'Ada', '2', last, '2', '0']);
    expect((await ada.get(`players/${ada.id}`)).runs.map(({ id }) => id)).toEqual([last, first]);
  });
}
