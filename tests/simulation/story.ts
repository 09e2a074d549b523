import { deepEqual, equal, ok } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { RESIGN, Track } from '@hoofbeat/shared/engine/log.ts';
import { pick } from '@hoofbeat/shared/engine/random.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { Host } from './host.ts';
import { Page } from './page.ts';
import { checkSeals } from './seals.ts';

const kinds = hostedGames.flatMap((hosted) =>
  Object.keys(hosted.game.modes).map((mode) => ({ hosted, mode })),
);

/** Plays two rooms through one seed's troubles, and throws if a promise of the engine was broken. */
export async function simulate(seed: number) {
  const host = await Host.boot(seed);
  const { clock } = host;
  try {
    const rooms = [
      await openRoom(host, kinds[seed % kinds.length]),
      await openRoom(host, pick(clock.random, kinds)),
    ];
    const visitors = rooms.flatMap((room) => room.visitors);
    await clock.pass(200);
    for (let trouble = clock.between(3, 14); trouble > 0; trouble--) {
      await clock.pass(clock.between(0, 2500));
      if (clock.oneIn(4)) await troubleServer(host);
      else troubleVisitor(host, pick(clock.random, visitors));
    }
    await clock.pass(clock.between(0, 4000));
    clock.every(700, () => pick(clock.random, visitors).page.connection.resign());
    await clock.until(
      () => visitors.every(({ page }) => page.saved),
      'every page to see its run saved',
      300_000,
    );
    // Hidden tabs come back, and spectators trail.
    await clock.pass(10_000);
    deepEqual(host.failures, []);
    for (const room of rooms) await checkRoom(host, room);
    await clock.until(() => host.arcade?.rooms.live.size === 0, 'the rooms to close');
    deepEqual(await host.store.write.readJournal(), []);
    return digest(visitors.map(({ page }) => [page.saved, page.commits]));
  } finally {
    await host.store.close();
  }
}

async function openRoom(host: Host, { hosted, mode }) {
  const { clock } = host;
  const { game, botLevels } = hosted;
  const { seats, againstBots, hiddenForTheDay } = game.modes[mode];
  const players = [];
  while (players.length < (againstBots ? 1 : seats.max)) players.push(await host.newPlayer());
  const id = await host.openRoom(players[0], game.name, mode);
  const visitors = [...players, ...(hiddenForTheDay ? [] : [undefined])].map((player) => {
    const network = host.networkTo(id, player, clock.between(2, 600));
    const visitor = {
      player,
      network,
      pages: [],
      page: undefined,
      wasCorrupted: false,
      load() {
        visitor.page?.close();
        // Real clocks drift, too.
        visitor.page = new Page(network, game.name, 1 + clock.between(-100, 100) / 1e6);
        visitor.pages.push(visitor.page.play(pick(clock.random, botLevels)));
      },
    };
    visitor.load();
    return visitor;
  });
  return { id, game, isSolo: seats.max === 1, visitors };
}

async function troubleServer(host: Host) {
  const { clock } = host;
  if (clock.oneIn(5)) {
    await host.shutDown();
  } else {
    host.disk = pick(clock.random, ['works', 'blocks', 'fails', 'lies']);
    await clock.pass(clock.between(0, host.disk === 'works' ? 0 : 8000));
    if (host.disk === 'works' || clock.oneIn(2)) host.crash();
    host.disk = 'works';
  }
  if (host.arcade) return;
  await clock.pass(clock.between(10, 8000));
  await host.start();
}

function troubleVisitor({ clock }: Host, visitor) {
  const { network, page } = visitor;
  const { connection } = page;
  const troubles = [
    () => network.stall(clock.between(200, 9000), pick(clock.random, [['up'], ['down'], ['up', 'down']])),
    () => network.drop(),
    () => network.goSilent(),
    () => network.repeatNextCommit(),
    () => visitor.load(),
    () => connection.pause(),
    () => connection.sample(Track.mark, 1),
    function hideTab() {
      connection.pause();
      page.isFrozen = true;
      clock.after(clock.between(100, 9000), () => {
        page.isFrozen = false;
      });
    },
    function repeatOldCommit() {
      const old = pick(clock.random, page.commits);
      if (old) connection.commit(old.commit);
    },
    function corruptState() {
      if (!connection.shown || connection.result) return;
      connection.shown.state.luck.words = [1, 2, 3, 4];
      visitor.wasCorrupted = true;
    },
  ];
  pick(clock.random, troubles)();
}

async function checkRoom(host: Host, { id, game, isSolo, visitors }) {
  const replay = readReplay(await host.store.read.findReplay(id));
  const name = `${game.name} ${replay.header.mode}`;
  equal(findMismatch(game.rules, replay), undefined, `${name}: the stored run does not verify`);
  const lastDigest = checkSeals(game, replay, host.seals.get(id) ?? [], name);
  const { seats } = await host.store.read.findRun(id);

  for (const { player, page, pages, wasCorrupted } of visitors) {
    deepEqual(page.saved, replay.result, `${name}: a client has another result`);
    if (!wasCorrupted) {
      equal(digest(page.connection.shown.state), lastDigest, `${name}: a client ends in another state`);
      for (const { connection } of pages) equal(connection.desyncs, 0, `${name}: a client fell out of step`);
    }
    const seat = seats.findIndex((taken) => player && taken.player?.id === player.id);
    // The server resigns for those who stay away.
    const logged = replay.entries.filter((entry) => entry.seat === seat && entry.commit !== RESIGN);
    const sent = pages.flatMap(({ commits }) => commits).filter(({ commit }) => commit !== RESIGN);
    const keyOf = ({ timeMs, commit }) => JSON.stringify(isSolo ? [timeMs, commit] : commit);
    ok(isSubsequence(logged.map(keyOf), sent.map(keyOf)), `${name}: a commit is in the log twice, or moved`);
    if (!isSolo || !player || wasCorrupted || game.checked) continue;
    for (const { connection } of pages)
      equal(connection.corrections, 0, `${name}: a lone player was corrected`);
    if (pages.length === 1) equal(logged.length, sent.length, `${name}: a lone player lost a commit`);
  }
}

function isSubsequence(part: string[], whole: string[]) {
  return whole.reduce((found, item) => found + Number(item === part[found]), 0) === part.length;
}
