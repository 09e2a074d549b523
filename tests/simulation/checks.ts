import { deepEqual, equal, ok } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { answersCommits } from '@hoofbeat/shared/engine/game.ts';
import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import { splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import { findMismatch, playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { advance } from '@hoofbeat/shared/engine/timeline.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import type { Host } from './host.ts';
import { checkSeals } from './seals.ts';

/** Throws unless a room's stored run is what its visitors played and saw, and means what they take it to mean. */
export async function checkRoom(host: Host, room) {
  const { id, game, visitors } = room;
  const run = await host.store.read.findRun(id);
  if (!run) return checkUnkept(host, room);
  const replay = readReplay(await host.store.read.findReplay(id));
  const name = `${game.name} ${run.mode}`;
  equal(findMismatch(game.rules, replay), undefined, `${name}: the stored run does not verify`);
  const lastDigest = checkSeals(game, replay, host.seals.get(id) ?? [], name);
  const seated = visitors
    .map((visitor) => ({
      ...visitor,
      seat: run.seats.findIndex(({ player }) => player && player.id === visitor.player?.id),
    }))
    .filter(({ seat }) => seat >= 0);

  for (const visitor of visitors) checkPages(visitor, run, lastDigest, name);
  for (const visitor of seated) {
    checkCommits(visitor, replay, room, name);
    if (game.turnBeganMs) checkTurns(visitor, replay, game, name);
    await checkBoard(host, visitor, run, name);
  }
  if (run.countsAs === 'called-off')
    return ok(room.hadOutage || mayBeOff(seated), `${name}: it was called off`);
  checkLeavers(seated, run, name);
  if (run.lowestWins)
    for (const { seat } of replay.entries.filter(({ commit }) => commit === RESIGN))
      equal(run.scores[seat], null, `${name}: to give up earned a score`);
  checkOutages(seated, run, replay, room, name);
}

/** Without an outage only a run that nobody played, or that several left, counts for nothing. */
const mayBeOff = (seated) =>
  seated.length === 1 || seated.filter(({ wasTroubled }) => wasTroubled).length > 1;

function checkUnkept(host: Host, { id, visitors }) {
  const players = visitors.filter(({ player }) => player);
  equal(players.length, 1, 'a game between people was not stored');
  const [{ pages, wasTroubled }] = players;
  const isPlayed = pages.some(({ commits }) => commits.some(({ commit }) => commit !== RESIGN));
  ok(!isPlayed || wasTroubled || visitors[0].room.hadOutage, `the run ${id} was played, and not stored`);
  if (visitors[0].room.isSolo)
    ok(
      (host.seals.get(id) ?? []).every(({ timeMs }) => timeMs === 0),
      'a sealed run was not stored',
    );
}

function checkPages({ page, pages, wasCorrupted, hasLeft }, run, lastDigest: number, name: string) {
  const { ending, places, badges, scores, durationMs } = run;
  if (!wasCorrupted)
    for (const { connection } of pages) equal(connection.desyncs, 0, `${name}: a client fell out of step`);
  if (hasLeft) return;
  deepEqual(
    page.saved,
    { ending, places, badges, scores, durationMs },
    `${name}: a client has another result`,
  );
  ok(!page.connection.awaitsAnswer, `${name}: a commit got no answer`);
  if (!wasCorrupted)
    equal(digest(page.connection.shown.state), lastDigest, `${name}: a client ends in another state`);
}

function checkCommits({ seat, pages, wasCorrupted }, { entries }, { game, isSolo }, name: string) {
  // The server resigns for those who stay away.
  const logged = entries.filter((entry) => entry.seat === seat && entry.commit !== RESIGN);
  const sent = pages.flatMap(({ commits }) => commits).filter(({ commit }) => commit !== RESIGN);
  const keyOf = ({ timeMs, commit }) => JSON.stringify(isSolo ? [timeMs, commit] : commit);
  ok(isSubsequence(logged.map(keyOf), sent.map(keyOf)), `${name}: a commit is in the log twice, or moved`);
  if (answersCommits(game)) return;
  for (const { timeMs, commit } of logged) {
    const isFresh = sent.some(
      (own) => own.commit === commit && own.timeMs <= timeMs && timeMs - own.timeMs < 2500,
    );
    ok(isFresh, `${name}: a commit was played long after it was made`);
  }
  // The server alone ends a run whose time is up, and then takes no more.
  const wasTimedOut = pages.at(-1).saved?.ending === 'timed-out';
  if (!isSolo || wasCorrupted || wasTimedOut) return;
  for (const { connection } of pages)
    equal(connection.corrections, 0, `${name}: a lone player was corrected`);
  equal(logged.length, sent.length, `${name}: a lone player lost a commit`);
}

function checkTurns({ seat, pages }, { header, secret, entries }, game, name: string) {
  const sent = pages.flatMap(({ commits, turns }) =>
    commits.map(({ commit }, index) => `${turns[index]} ${commit}`),
  );
  const playhead = startPlayhead(game.rules, header, secret);
  for (const [index, entry] of entries.entries()) {
    advance(playhead.timeline, entry.timeMs);
    if (entry.seat === seat && entry.commit !== RESIGN)
      ok(
        sent.includes(`${playhead.timeline.state.turn} ${entry.commit}`),
        `${name}: a commit played in another turn`,
      );
    playTo(playhead, entries.slice(0, index + 1), entry.timeMs);
  }
}

async function checkBoard(host: Host, { player, seat }, run, name: string) {
  const { own } = await host.store.read.readLeaderboard({
    kind: { ...run, options: splittingBoards(gameNamed(run.game).game, run.mode, run.options) },
    window: 'day',
    day: run.day ?? run.endedAt.slice(0, 10),
    offset: 0,
    limit: 0,
    player: player.id,
    newestVersion: run.version,
  });
  const score = { scored: run.scores[seat], rated: run.seats[seat].rating?.after }[run.countsAs];
  if (player.name)
    deepEqual(
      own && [own.run, own.score],
      run.ranked && score !== null ? [run.id, score] : null,
      `${name}: the board is wrong`,
    );
}

function checkLeavers(seated, { places }, name: string) {
  const stayers = seated.filter(({ wasTroubled, hasResigned }) => !wasTroubled && !hasResigned);
  for (const leaver of seated.filter(({ isLeaver }) => isLeaver))
    for (const stayer of stayers)
      ok(places[leaver.seat] > places[stayer.seat], `${name}: a leaver outranks a stayer`);
}

/** If only the server had faults, the run ends by its players' own hands and counts in full. */
function checkOutages(seated, run, { result, entries }, { game, wasCutOff }, name: string) {
  const isUnclear = wasCutOff && seated.length !== 2;
  if (isUnclear || seated.some(({ wasTroubled }) => wasTroubled) || run.ending === 'timed-out') return;
  deepEqual([run.places, run.ending], [result.places, result.ending], `${name}: an outage changed a place`);
  for (const { seat, hasResigned } of seated) {
    const isResigned = entries.some((entry) => entry.seat === seat && entry.commit === RESIGN);
    ok(hasResigned || !isResigned, `${name}: an outage forfeited a seat`);
  }
  if (game.modes[run.mode].ranking === 'score' && run.scores.some((score) => score !== null))
    equal(run.countsAs, 'scored', `${name}: an outage unranked a run`);
}

function isSubsequence(part: string[], whole: string[]) {
  return whole.reduce((found, item) => found + Number(item === part[found]), 0) === part.length;
}
