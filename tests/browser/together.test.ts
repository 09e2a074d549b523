import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { loadCommonVocabulary } from '@hoofbeat/words/host/vocabulary.ts';
import { isUsed } from '@hoofbeat/words/rules/state.ts';
import { startWalk, walkWord } from '@hoofbeat/words/rules/walk.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { getJson } from '../server/wire.fixture.ts';
import {
  boardReady,
  button,
  frames,
  link,
  PHONE,
  pressTwice,
  resultPanel,
  runIdOf,
  useSite,
} from './browser.fixture.ts';
import { cutAt, holdClock, resumeInRoom, tapSockets } from './room.fixture.ts';

const site = useSite();

/** These tests keep several boards open at once. */
const SMALL = { viewport: { width: 320, height: 480 }, deviceScaleFactor: 0.5 };

const api = (route: string) => getJson(`${site.server.url}/api/${route}`);
const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
const roster = (page: Page) => texts(page, '.roster > li');

const playerNamed = async (name: string) => (await site.newPlayer(name, SMALL)).page;

/** Gives the list of every hint that the page comes to show, over all its loads. */
async function recordHints(page: Page) {
  const shown: string[] = [];
  await page.exposeFunction('hintShown', (name: string) => shown.push(name));
  await page.addInitScript(() => {
    const seen = new WeakSet();
    new MutationObserver(() => {
      for (const hint of document.querySelectorAll('[data-hint]')) {
        if (!seen.has(hint)) hintShown(hint.dataset.hint);
        seen.add(hint);
      }
    }).observe(document, { childList: true, subtree: true });
  });
  return shown;
}

/** Plays a duel's turns by typing into its players' pages. */
async function duelIn(id: string, pages: Page[], firstWord: string) {
  const { common } = await loadCommonVocabulary('en');
  const bots = await Promise.all(
    pages.map((_, seat) =>
      gameNamed('words').createBot(
        { options: { language: 'en' } },
        { seat, level: 'hard', random: seedRandom(seat) },
      ),
    ),
  );
  let scene;
  let playedTurn = 0;
  const look = async () => {
    ({ scene } = await api(`rooms/${id}`));
    return scene.ending !== null || (scene.phase === 'typing' && scene.turn > playedTurn);
  };
  const crashingWord = () =>
    common.find(
      (word) => !isUsed(scene, word) && walkWord(startWalk(scene, scene.mover), word).length < word.length,
    );
  return async function playUntil(isDone, crashingSeat?: number) {
    for (;;) {
      await expect.poll(look, { interval: 200 }).toBe(true);
      if (isDone(scene)) return scene;
      expect(scene.ending).toBeNull();
      const [page, bot] = [pages[scene.mover], bots[scene.mover]];
      const best = () => bot.decide(scene, scene.timeMs) ?? bot.decide(scene, scene.timeMs + 10_000);
      const word = scene.turn === 1 ? firstWord : (scene.mover === crashingSeat && crashingWord()) || best();
      await page.locator('.words-entry[data-ready="true"] input').fill(` ${word.toUpperCase()} `);
      await page.keyboard.press('Enter');
      playedTurn = scene.turn;
    }
  };
}

test('two browsers play a duel to a result that both, a spectator and the replay agree on', async () => {
  const players = [await site.newPlayer('Ada', SMALL), await site.newPlayer('Zoë', SMALL)];
  const pages = players.map(({ page }) => page);
  const [ada, zoe] = pages;
  const hints = [await recordHints(ada), await recordHints(zoe)];
  const sentByAda: Buffer[] = [];
  ada.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sentByAda.push(payload)));

  // With this seed, the first word earns a heart.
  const seeded = await botRun(gameNamed('words'), { mode: 'duel', level: 'hard' }, 1, 10_000);
  const { id } = seeded.header;
  await resumeInRoom(
    site.server,
    cutAt(seeded, () => true),
    players.map(({ id }) => id),
  );
  const playUntil = await duelIn(id, pages, seeded.entries[0].commit);
  await Promise.all(pages.map((page) => page.goto(`rooms/${id}`)));
  await Promise.all(pages.map(boardReady));
  await ada.getByLabel('Your word').fill('halftyped');
  // A word that is entered in the countdown after the restart would be refused.
  await expect.poll(async () => (await api(`rooms/${id}`)).timeMs).toBeGreaterThan(seeded.entries[0].timeMs);

  const sides = (page: Page) =>
    page
      .locator('.words-contender')
      .evaluateAll((sides) =>
        sides
          .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
          .map((side) => [
            side.querySelector('bdi').textContent,
            getComputedStyle(side.querySelector('b')).color,
          ]),
      );
  const [[, near], [, far]] = await sides(ada);
  expect(near).not.toBe(far);
  for (const [page, other] of [
    [ada, 'Zoë'],
    [zoe, 'Ada'],
  ])
    expect(await sides(page)).toEqual([
      ['You', near],
      [other, far],
    ]);

  const noted = (name: string) => (scene) =>
    scene.hints.some((hint) => hint.name === name && hint.seat === 1);
  const collided = await playUntil(noted('collision'), 1);
  expect([collided.ending, collided.players[1].lives]).toEqual([null, 2]);
  await expect.poll(() => hints[1]).toContain('collision');
  await zoe.reload();
  await zoe.locator('[data-side="near"]').getByRole('img', { name: '2 lives' }).waitFor();
  await ada.locator('[data-side="far"]').getByRole('img', { name: '2 lives' }).waitFor();
  await playUntil(noted('last-life'), 1);

  const spectator = await site.visit(ada.url(), SMALL);
  await spectator.getByText('Watching Ada and Zoë').waitFor();
  expect(await spectator.getByLabel('Your word').count()).toBe(0);
  expect((await api('live')).runs).toEqual([]);
  const { plays, hints: everNoted } = await playUntil(({ ending }) => ending, 1);

  await button(ada, 'Rematch').waitFor();
  const run = await api(`runs/${id}`);
  expect(run).toMatchObject({ ending: 'no-lives', places: [1, 2], ranked: false });
  const scores = run.scores.map((score) => score.toLocaleString('en'));
  for (const [page, verdict, names] of [
    [ada, 'You won!', ['You', 'Zoë']],
    [zoe, 'You lost', ['Ada', 'You']],
    [spectator, 'Game over', ['Ada', 'Zoë']],
  ]) {
    await page.getByRole('heading', { name: verdict }).waitFor();
    expect(await texts(page, '.result-places li')).toEqual(
      names.map((name, seat) => `${seat + 1}${name}${scores[seat]}`),
    );
  }
  expect(hints[0]).toEqual(everNoted.filter(({ seat }) => seat === 0).map(({ name }) => name));
  expect(hints[1].toSorted()).toEqual(['collision', 'heart', 'last-life']);
  const played = plays.find(({ seat, word }) => seat === 0 && word).word;
  expect([played, 'halftyped'].map((word) => Buffer.concat(sentByAda).includes(word))).toEqual([true, false]);

  await Promise.all(pages.map((page) => page.close()));
  await spectator.getByRole('link', { name: 'Watch the replay' }).click();
  await spectator.getByRole('slider', { name: 'Position' }).press('End');
  await spectator.locator('[data-side="far"]').getByRole('img', { name: '0 lives' }).waitFor();
  await expect.poll(() => texts(spectator, '.words-contender b')).toEqual(scores);
});

test('a quick match is offered a bot, found on the live page, rated, and played again', async () => {
  const [ada, zoe] = [await playerNamed('Ada'), await playerNamed('Zoë')];
  await ada.goto('');
  await ada.getByRole('combobox', { name: 'Dictionary' }).selectOption('pt');
  await ada.getByRole('link', { name: 'Duel: Quick match' }).click();
  await ada.getByText('Play a bot instead').waitFor();
  await zoe.goto('live');
  await zoe.getByText('Duel · Portuguese').waitFor();
  await zoe.getByRole('link', { name: 'Join' }).click();
  await zoe.getByText('Duel · Portuguese · Rated').waitFor();
  const id = runIdOf(ada);
  expect(runIdOf(zoe)).toBe(id);

  const otherTab = await zoe.context().newPage();
  await otherTab.goto('live');
  await otherTab.locator('.live-board canvas').waitFor();
  expect(await texts(otherTab, '.live-run bdi')).toEqual(['Ada', 'Zoë']);
  await otherTab.close();
  await pressTwice(button(zoe, 'Resign'));
  await resultPanel(ada)
    .getByText(/Zoë. resigned/)
    .waitFor();
  await resultPanel(zoe).getByText('You resigned').waitFor();
  await ada.getByText(/Rating 1,\d+\+\d+Provisional/).waitFor();
  await zoe.getByText(/Rating \d+-\d+Provisional/).waitFor();

  await button(zoe, 'Rematch').click();
  await expect.poll(() => roster(zoe)).toEqual(['AdaAway', 'ZoëYouHost']);
  await button(ada, 'Accept').click();
  await Promise.all([ada, zoe].map((page) => page.getByText('Duel · Portuguese · Unrated').waitFor()));
  const [before, after] = await Promise.all([id, runIdOf(zoe)].map((id) => api(`rooms/${id}`)));
  expect([runIdOf(ada), after.scene.first]).toEqual([runIdOf(zoe), 1 - before.scene.first]);
});

test('an invited friend reads the rules and gives a name before any clock runs', async () => {
  const ada = await playerNamed('Ada');
  await ada.goto('play/words/duel');
  const friend = await site.visit(await ada.getByLabel('Send this link').inputValue(), {
    ...PHONE,
    deviceScaleFactor: 0.5,
  });
  await friend.getByText(/Ada. invites you/).waitFor();
  const rules = await friend.getByText('Every letter is a step').boundingBox();
  expect(rules.y + rules.height).toBeLessThan(PHONE.viewport.height);
  await friend.getByLabel('Your name').fill('x'.repeat(25));
  await button(friend, 'Take a seat').click();
  await friend.getByText('at most 24 characters').waitFor();
  await ada.reload();
  await expect.poll(() => roster(ada)).toEqual(['AdaYouHost', 'Free seat']);

  await friend.getByLabel('Your name').fill('Bo');
  await button(friend, 'Take a seat').click();
  await expect.poll(() => texts(ada, '.words-contender bdi')).toEqual(['You', 'Bo']);
  await friend.getByLabel('Your word').waitFor();
});

test('one who leaves a rated game is called back from every page, and by quick match', async () => {
  const [ada, zoe] = [await playerNamed('Ada'), await playerNamed('Zoë')];
  for (const page of [ada, zoe]) await page.goto('play/words/duel?match=quick');
  await boardReady(ada);
  const id = runIdOf(ada);
  await link(ada, 'Leaderboards').click();
  await ada.getByRole('alert').getByText('Your rated game goes on').waitFor();
  await link(ada, 'Continue').click();
  await ada.getByLabel('Your word').waitFor();
  expect([runIdOf(ada), await link(ada, 'Continue').count()]).toEqual([id, 0]);

  await ada.goto('play/words/duel?match=quick');
  await ada.getByLabel('Your word').waitFor();
  expect(runIdOf(ada)).toBe(id);
  await link(ada, 'Leaderboards').click();
  await link(ada, 'Continue').waitFor();
  await pressTwice(button(zoe, 'Resign'));
  await link(ada, 'Continue').waitFor({ state: 'detached' });
});

test('a lobby takes names and bots, lets its host leave, and starts with the seats that are taken', async () => {
  const ada = await playerNamed('Ada');
  await ada.goto('play/snake/arena');
  expect(await ada.locator('.board-help').textContent()).not.toMatch(/pauses|marks/);
  await button(ada, 'Easy').click();
  const guest = await site.visit(ada.url(), SMALL);
  await button(guest, 'Take a seat').click();
  await guest.locator('.roster').waitFor();
  await guest.getByLabel('Your name').fill('<b>Bo</b>');
  await guest.keyboard.press('Enter');
  await expect.poll(() => roster(ada)).toEqual(['AdaYouHost', 'Easy bot', '<b>Bo</b>', 'Free seat']);
  expect(await button(guest, 'Start').count()).toBe(0);

  await ada.getByRole('link', { name: 'Leave' }).click();
  await expect.poll(() => roster(guest)).toEqual(['Easy bot', '<b>Bo</b>YouHost', 'Free seat', 'Free seat']);
  await ada.close();
  await button(guest, 'Hard').click();
  await button(guest, 'Remove Easy bot').click();
  await expect.poll(() => roster(guest)).toEqual(['<b>Bo</b>YouHost', 'Hard bot', 'Free seat', 'Free seat']);
  await button(guest, 'Start').click();

  const id = runIdOf(guest);
  await button(guest, 'Play again').waitFor();
  const lastBoard = await guest.locator('.board').elementHandle();
  await button(guest, 'Play again').click();
  await lastBoard.waitForElementState('hidden');
  await boardReady(guest);
  expect(runIdOf(guest)).not.toBe(id);
  expect(await roster(guest)).toEqual(['<b>Bo</b>You', 'Hard bot']);
});

test('one who waits alone meets another whose room has a place again', async () => {
  const [first, leaver, page] = [await playerNamed('Ada'), await playerNamed('Bo'), await playerNamed('Zoë')];
  await first.goto('play/words/duel?match=quick');
  await first.getByText('Looking for someone').waitFor();
  const reserve = () => leaver.request.post('api/matches', { data: { game: 'words', mode: 'duel' } });
  // The seat is taken just before the page asks, so that it cannot lapse while the page loads.
  await page.route('**/api/matches', (route) => reserve().then(() => route.continue()), { times: 1 });
  await page.goto('play/words/duel?match=quick');
  await page.getByText('Looking for someone').waitFor();
  await leaver.request.delete(`api/rooms/${runIdOf(first)}/seat`);
  await page.getByText('Duel · English · Rated').waitFor();
  expect(runIdOf(page)).toBe(runIdOf(first));
});

/** From the countdown on, the page hears nothing, and shows only what it predicts. */
async function loseAllAfterStart(page: Page): Promise<void> {
  let hasStarted = false;
  (await tapSockets(page)).loses = ([, status]) => {
    const isLost = hasStarted;
    hasStarted ||= Boolean(status?.clock);
    return isLost;
  };
}

test('an end that a lagging page only predicts is not shown as the result', async () => {
  const page = await playerNamed('Ada');
  await loseAllAfterStart(page);
  await page.goto('play/snake/arena');
  await button(page, 'Hard').click();
  await button(page, 'Start').click();
  // With no word of the bot's turns, the page sees both snakes run into the walls.
  await page.locator('[aria-label="Resign"]:disabled').waitFor();
  await page.getByText('Connection lost').waitFor();
  await frames(page);
  expect(await page.locator('.result').count()).toBe(0);
});

test('the home page has a way into every mode, and into each level of the AI', async () => {
  const page = await site.visit('', SMALL);
  const modes = hostedGames.flatMap(({ game }) =>
    Object.keys(game.modes).map((mode) => `/play/${game.name}/${mode}`),
  );
  const linked = () =>
    page.locator('a[href*="/play/"]').evaluateAll((links) => links.map((link) => link.pathname));
  await expect.poll(async () => new Set(await linked())).toEqual(new Set(modes));
  await page.getByRole('link', { name: 'Versus AI: Hard' }).click();
  await expect.poll(() => texts(page, '.words-contender bdi')).toEqual(['You', 'Hard bot']);
});

test('one who is out of the arena while others go on is told so', async () => {
  const page = await playerNamed('Ada');
  await holdClock(page);
  await loseAllAfterStart(page);
  await page.goto('play/snake/arena');
  for (let bots = 1; bots <= 3; bots++) {
    await expect.poll(() => page.locator('.roster > li', { hasText: 'bot' }).count()).toBe(bots - 1);
    await button(page, 'Hard').click();
  }
  await pressTwice(button(page, 'Resign'));
  await page.getByText('You are out').waitFor();
});
