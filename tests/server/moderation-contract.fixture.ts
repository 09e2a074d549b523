import type { Action, ReportRequest } from '@hoofbeat/shared/protocol/moderation.ts';
import { expect, onTestFinished, test } from 'vitest';
import { addLink, listModerators } from '../../apps/server/src/store/moderators.ts';
import { MAX_BLOCKED_NAMES } from '../../apps/server/src/store/name-rules.ts';
import { MAX_OPEN_REPORTS } from '../../apps/server/src/store/reports.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import { type Database, lotsOf } from '../../apps/server/src/store/tables.ts';
import { DAY_MS } from '../../apps/server/src/world.ts';
import { mergePlayers, sketchRun, storeScore } from './stored-runs.fixture.ts';

const PAGE = { offset: 0, limit: 100 };
const EVENT = {
  id: 'CUP',
  title: 'Rude Cup',
  game: 'snake',
  mode: 'classic',
  options: {},
  level: null,
  kind: 'score',
  measure: {},
  programs: false,
  minutes: 10,
  tries: 3,
} as const;

/** What moderation must do on every engine. `open` gives a new database with its tables. */
export function testModerationContract(open: () => Promise<Database>): void {
  /** Ada has two scores and takes part in Bo's event, Bo has one score, and Cy is a guest with one. */
  async function newArcade() {
    const db = await open();
    const store = storeOn(db);
    const { read, write } = store;
    onTestFinished(store.close);
    for (const id of ['ada', 'bo', 'cy', 'di']) await write.createPlayers([id, id, 0]);
    await storeScore(store, sketchRun({ id: 'best', players: ['ada'], scores: [9] }));
    await storeScore(store, sketchRun({ id: 'next', players: ['ada'], scores: [5] }));
    await storeScore(store, sketchRun({ id: 'bos', players: ['bo'], scores: [7] }), 'Bo');
    await write.saveRuns([sketchRun({ players: ['cy'], scores: [1] })]);
    await write.createEvent(EVENT, 'bo', 0);
    await write.joinEvent('CUP', 'ada', 'Rude Ada', 0);
    for (const id of ['kim', 'lee']) await addLink(db, { id, name: id, secretHash: id, expiresAt: 100 });
    const { header } = sketchRun({ players: ['ada'] });
    const query = {
      kind: header,
      window: 'all',
      day: '2027-01-01',
      player: undefined,
      newestVersion: 1,
      ...PAGE,
    } as const;
    const board = async () =>
      (await read.readLeaderboard(query)).entries.map(({ name, score }) => `${name} ${score}`);
    return {
      db,
      read,
      write,
      board,
      take: (action: Action) => write.takeAction(action, { moderator: 'kim', date: 1000 }),
      undo: (entry) => write.undoAction(entry, { moderator: 'lee', date: 2000 }),
      report: (request: ReportRequest, reporter = 'di', date = 0) => write.addReport(request, reporter, date),
      reported: async () => (await read.readOpenReports()).subjects.map(({ subject }) => subject),
      merge: (from: string, into: string) => mergePlayers({ write }, from, into),
      /** All that an action can change. */
      async seen() {
        const event = await read.readEventResults('CUP');
        return {
          board: await board(),
          locked: (await read.listSanctions(100)).locked.map(({ id }) => id),
          rules: await read.readNameRules(),
          event: event && [event.event.title, ...event.participants.map(({ name }) => name)],
        };
      },
    };
  }

  const LOCK: Action = { kind: 'rename', player: 'ada', name: 'Otter', lock: true };

  /** An action, what it changes, and an earlier action that it needs. */
  const ACTIONS: [Action, object, Action?][] = [
    [{ kind: 'hide', run: 'best' }, { board: ['Bo 7', 'Ada 5'] }],
    [{ kind: 'unhide', run: 'best' }, { board: ['Ada 9', 'Bo 7'] }, { kind: 'hide', run: 'best' }],
    [
      { kind: 'ban', player: 'ada' },
      { board: ['Bo 7'], event: ['Rude Cup'] },
    ],
    [{ kind: 'unban', player: 'bo' }, { board: ['Ada 9', 'Bo 7'] }, { kind: 'ban', player: 'bo' }],
    [LOCK, { board: ['Otter 9', 'Bo 7'], locked: ['ada'] }],
    [{ kind: 'unlock', player: 'ada' }, { locked: [] }, LOCK],
    [{ kind: 'rename', player: 'cy', name: 'Cy' }, { board: ['Ada 9', 'Bo 7', 'Cy 1'] }],
    [{ kind: 'to-programs', player: 'bo' }, { board: ['Ada 9'] }],
    [{ ...LOCK, event: 'CUP' }, { event: ['Rude Cup', 'Otter'] }],
    [{ kind: 'retitle', event: 'CUP', name: 'Cup' }, { event: ['Cup', 'Rude Ada'] }],
    [{ kind: 'hide-event', event: 'CUP' }, { event: undefined }],
    [
      { kind: 'unhide-event', event: 'CUP' },
      { event: ['Rude Cup', 'Rude Ada'] },
      { kind: 'hide-event', event: 'CUP' },
    ],
    [{ kind: 'block', name: 'x' }, { rules: { generatedOnly: false, blocked: ['x'] } }],
    [
      { kind: 'unblock', name: 'x' },
      { rules: { generatedOnly: false, blocked: [] } },
      { kind: 'block', name: 'x' },
    ],
    [{ kind: 'generated-names' }, { rules: { generatedOnly: true, blocked: [] } }],
    [{ kind: 'any-names' }, { rules: { generatedOnly: false, blocked: [] } }, { kind: 'generated-names' }],
  ];

  test.for(ACTIONS)('%j counts once, is signed, and can be undone', async ([action, change, earlier]) => {
    const { read, take, undo, seen } = await newArcade();
    if (earlier) await take(earlier);
    const before = await seen();
    const entries = await Promise.all([take(action), take(action)]);
    const entry = entries.find(Boolean);
    expect(entries).toContain(null);
    expect(await seen()).toEqual({ ...before, ...change });
    expect(await seen()).not.toEqual(before);
    expect([await undo(entry), await undo(entry)]).toEqual([entry, null]);
    expect(await seen()).toEqual(before);
    const record = await read.readRecord(PAGE);
    expect(record.total).toBe(earlier ? 2 : 1);
    expect(record.entries[0]).toMatchObject({
      id: entry,
      action,
      done: { moderator: { name: 'kim' }, date: new Date(1000).toISOString() },
      undone: { moderator: { name: 'lee' }, date: new Date(2000).toISOString() },
    });
  });

  test('an action on nothing is refused, and leaves no entry', async () => {
    const { read, take, undo } = await newArcade();
    expect([
      await take({ kind: 'hide', run: 'none' }),
      await take({ kind: 'ban', player: 'none' }),
      await take({ kind: 'rename', player: 'cy', event: 'CUP', name: 'Cy' }),
      await take({ kind: 'hide-event', event: 'NONE' }),
      await undo(2 ** 50),
    ]).toEqual(['no-score', 'unknown-player', 'unknown-player', 'unknown-event', 'unknown-entry']);
    expect((await read.readRecord(PAGE)).total).toBe(0);
  });

  test('an undo overwrites no later change', async () => {
    const { write, take, undo, board } = await newArcade();
    const entry = await take({ ...LOCK, lock: false });
    await write.renamePlayer('ada', 'Own Choice');
    expect([await undo(entry), await board()]).toEqual(['changed-since', ['Own Choice 9', 'Bo 7']]);
  });

  test('guests are named together, but for one who is banned, has a name or has many rows', async () => {
    const { read, write, take, board } = await newArcade();
    await write.createPlayers(['many', 'many', 0]);
    await write.saveRuns(
      Array.from({ length: 9 }, (_, day) => sketchRun({ players: ['many'], endedAt: day * DAY_MS })),
    );
    await take({ kind: 'ban', player: 'di' });
    const { last } = await read.readPlayerChanges();
    const wishes = ['cy', 'cy', 'di', 'ada', 'many', 'none'].map((id, index) => ({
      id,
      name: `Name ${index}`,
    }));
    expect(await write.nameNewcomers(wishes)).toEqual([true, false, false, false, false, false]);
    expect(await board()).toEqual(['Ada 9', 'Bo 7', 'Name 0 1']);
    expect((await read.readPlayerChanges(last)).tags).toEqual(['CY']);
  });

  test('a player who was made as a program has no move to undo', async () => {
    const { write, take } = await newArcade();
    await write.createPlayers(['bot', 'bot', 0, true]);
    expect(await take({ kind: 'to-programs', player: 'bot' })).toBeNull();
  });

  test('neither a rename nor a merge gets round a lock, and the record and the reports follow the merge', async () => {
    const { read, write, take, undo, report, reported, merge, board } = await newArcade();
    const entry = await take(LOCK);
    await report({ player: 'ada', run: 'best', reason: 'cheating' });
    await write.renamePlayer('ada', 'Rude');
    await merge('ada', 'bo');
    await write.renamePlayer('bo', 'Rude');
    expect([await board(), await reported()]).toEqual([['Otter 9'], [{ player: 'bo', run: 'best' }]]);
    expect((await read.readRecord(PAGE)).entries).toMatchObject([
      { player: { id: 'bo' }, formerName: 'Ada' },
    ]);
    expect([await undo(entry), await board()]).toEqual([entry, ['Ada 9']]);
  });

  test('a deletion takes the entries and reports of its player, and a cleaned guest leaves their report', async () => {
    const { read, write, take, report } = await newArcade();
    await take(LOCK);
    await take({ kind: 'hide', run: 'best' });
    await report({ player: 'ada', reason: 'other' });
    await report({ player: 'bo', reason: 'other' }, 'ada');
    await report({ player: 'bo', reason: 'name' }, 'di');
    await write.deletePlayer('ada');
    await write.cleanAwayGuests(8 * DAY_MS);
    expect((await read.readRecord(PAGE)).total).toBe(0);
    expect(await read.readOpenReports()).toMatchObject({
      total: 1,
      subjects: [{ name: 'Bo', reports: [{ reason: 'name', reporter: null }] }],
    });
  });

  test('an entry goes after a year, and what it did stays', async () => {
    const { read, write, take, report, reported } = await newArcade();
    await report({ player: 'ada', reason: 'other' });
    await take({ kind: 'ban', player: 'ada' });
    await write.forgetOldActions(365 * DAY_MS);
    expect((await read.readRecord(PAGE)).entries).toMatchObject([{ player: { name: 'Ada' } }]);
    await write.forgetOldActions(366 * DAY_MS);
    expect([(await read.readRecord(PAGE)).total, await reported()]).toEqual([0, []]);
    expect((await read.listSanctions(100)).banned).toMatchObject([{ name: 'Ada' }]);
  });

  const REPORTS: ReportRequest[] = [
    { player: 'ada', reason: 'name' },
    { player: 'ada', run: 'best', reason: 'cheating' },
    { player: 'ada', event: 'CUP', reason: 'name' },
    { event: 'CUP', reason: 'name' },
  ];

  test.for<[Action, number[]]>([
    [LOCK, [0]],
    [{ kind: 'hide', run: 'best' }, [1]],
    [{ kind: 'to-programs', player: 'ada' }, [1]],
    [{ ...LOCK, event: 'CUP' }, [2]],
    [{ kind: 'retitle', event: 'CUP', name: 'Cup' }, [3]],
    [{ kind: 'ban', player: 'ada' }, [0, 1, 2]],
    [{ kind: 'hide-event', event: 'CUP' }, [2, 3]],
    [{ kind: 'dismiss', player: 'ada' }, [0]],
    [{ kind: 'dismiss', event: 'CUP' }, [3]],
  ])('%j closes the reports that it answers, until it is undone', async ([action, closed]) => {
    const { take, undo, report, reported } = await newArcade();
    for (const [date, request] of REPORTS.entries()) await report(request, 'di', date);
    const subjects = REPORTS.map(({ reason, ...subject }) => subject);
    const entry = await take(action);
    expect(await reported()).toEqual(subjects.filter((_, index) => !closed.includes(index)));
    await undo(entry);
    expect(await reported()).toEqual(subjects);
  });

  test('a report comes with the name that its reporter saw, and an event with its host', async () => {
    const { read, report } = await newArcade();
    for (const [date, request] of REPORTS.entries()) await report(request, 'di', date);
    const { subjects } = await read.readOpenReports();
    expect(subjects.map(({ name, player, run }) => [name, player?.id, run?.scores])).toEqual([
      ['Ada', 'ada', undefined],
      ['Ada', 'ada', [9]],
      ['Rude Ada', 'ada', undefined],
      ['Rude Cup', 'bo', undefined],
    ]);
  });

  test.for<[Omit<ReportRequest, 'reason'>, string]>([
    [{}, 'unknown-player'],
    [{ run: 'best' }, 'unknown-player'],
    [{ player: 'none' }, 'unknown-player'],
    [{ player: 'cy', event: 'CUP' }, 'unknown-player'],
    [{ player: 'bo', run: 'best' }, 'unknown-run'],
    [{ event: 'NONE' }, 'unknown-event'],
    [{ player: 'di' }, 'report-own'],
  ])('a report of %j is refused as %s', async ([subject, cause]) => {
    const { report, reported } = await newArcade();
    expect([await report({ ...subject, reason: 'other' }), await reported()]).toEqual([cause, []]);
  });

  test('reports are limited by reporter, by subject and in all', async () => {
    const { db, read, write, report } = await newArcade();
    const { byReporter, bySubject, inAll } = MAX_OPEN_REPORTS;
    const crowd = Array.from({ length: bySubject + 1 }, (_, n) => `p${n}`);
    for (const id of crowd) await write.createPlayers([id, id, 0]);
    await Promise.all(
      crowd.flatMap((id) => [id, id].map(() => report({ player: 'ada', reason: 'name' }, id))),
    );
    const [{ reports }] = (await read.readOpenReports()).subjects;
    expect([reports.length, new Set(reports.map(({ reporter }) => reporter?.id)).size]).toEqual([
      bySubject,
      bySubject,
    ]);

    const answers = await Promise.all(crowd.map((player) => report({ player, reason: 'name' })));
    expect(answers.filter((answer) => answer !== 'too-many-reports')).toHaveLength(byReporter);

    const row = { player: 'cy', reason: 'other', note: '', created_at: 0 } as const;
    for (const lot of lotsOf(Array(inAll - bySubject - byReporter - 1).fill(row)))
      await db.insertInto('reports').values(lot).execute();
    expect(await report({ player: 'bo', reason: 'name' }, 'ada')).toBeUndefined();
    expect(await report({ player: 'bo', reason: 'name' }, 'cy')).toBe('reports-full');
  });

  test('blocked names are limited, and the names in use that the rules refuse are found among many', async () => {
    const { db, read, take } = await newArcade();
    const players = Array.from({ length: 1200 }, (_, n) => ({
      id: `p${n}`,
      name: n % 400 === 0 ? 'Mr Sm1th' : 'Someone',
      created_at: 0,
    }));
    for (const lot of lotsOf(players)) await db.insertInto('players').values(lot).execute();
    const names = Array.from({ length: MAX_BLOCKED_NAMES - 1 }, (_, n) => ({ name: `word${n}` }));
    await db.insertInto('blocked_names').values(names).execute();
    await take({ kind: 'block', name: 'smith' });
    expect(await take({ kind: 'block', name: 'jones' })).toBe('too-many-blocked-names');
    const found = [];
    for (let after = ''; after !== null; ) {
      const page = await read.findRefusedNames(after);
      found.push(...page.players.map(({ id }) => id));
      after = page.next;
    }
    expect(found).toEqual(['p0', 'p400', 'p800']);
  });

  test('a link makes one moderator, before it expires and unless it is revoked', async () => {
    const { db, read, write } = await newArcade();
    expect(await write.useLink('kim', 'late', 100)).toBe('link-expired');
    expect(await write.useLink('none', 'guess', 0)).toBe('link-unknown');
    const tokens = ['one', 'two', 'three'];
    const answers = await Promise.all(tokens.map((token) => write.useLink('kim', token, 99)));
    expect(answers.filter((answer) => answer !== 'link-used')).toEqual([{ id: 'kim', name: 'kim' }]);
    const moderators = async () =>
      (await Promise.all(tokens.map((token) => read.findModerator(token)))).filter(Boolean);
    expect(await moderators()).toHaveLength(1);
    expect((await listModerators(db, 100)).map(({ id }) => id)).toEqual(['kim']);
    for (const id of ['kim', 'lee']) await write.revokeModerator(id, 50);
    expect([await moderators(), await listModerators(db, 50)]).toEqual([[], []]);
    expect([await write.useLink('kim', 'again', 60), await write.useLink('lee', 'lee', 60)]).toEqual([
      'link-used',
      'link-revoked',
    ]);
  });
}
