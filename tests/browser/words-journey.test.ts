import { Down } from '@hoofbeat/shared/protocol/frames.ts';
import type { WordsScene } from '@hoofbeat/words/rules/state.ts';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { boardReady, button, frames, link, PHONE, runIdOf, useSite } from './browser.fixture.ts';
import { cutAt, letTimePass, resumeInRoom, roomOf, setOwnPace, tapSockets } from './room.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

/** No letter of it steers, so from any start it runs into something. */
const FATAL_WORD = 'inconsistencies';

async function open(path: string, options = {}): Promise<Page> {
  const page = await site.visit(`/play/words/${path}`, options);
  await boardReady(page);
  return page;
}

const fieldOf = (page: Page) => page.getByRole('textbox', { name: 'Your word' });
const ownTurn = (page: Page) => page.locator('.words-entry[data-ready="true"]').waitFor();
const refusalOn = (page: Page) => page.locator('.words-refusal').allTextContents();

/** Oldest first. */
const wordsOn = async (page: Page, side = 'near') =>
  (await page.locator(`.words-history [data-side="${side}"] .letter-row`).allTextContents()).reverse();

const tilesOf = (page: Page, row: string, attribute: string) =>
  page
    .locator(`${row} .letter-row > span`)
    .evaluateAll((tiles, name) => tiles.map((tile) => tile.getAttribute(name)), attribute);

async function enter(page: Page, text: string): Promise<void> {
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

const sealedWords = async (page: Page): Promise<string[]> =>
  (await roomOf(page)).scene.plays.map((play: { word: string }) => play.word);

test('a solo run goes from the first word through a reload to the leaderboard and its replay', async () => {
  const page = await open('solo');
  await page.keyboard.type('drum');
  expect(await tilesOf(page, '.words-tray', 'data-arrow')).toEqual(['2', '1', '0', null]);
  expect(await tilesOf(page, '.words-tray', 'data-state')).toEqual(Array(4).fill('entered'));
  await page.keyboard.press('Enter');
  await expect.poll(() => sealedWords(page)).toEqual(['drum']);

  await page.reload();
  await boardReady(page);
  await ownTurn(page);
  await enter(page, FATAL_WORD);
  await page.getByText('A snake hit the wall').waitFor();
  // The head stood in row 5, so five steps up are safe.
  const ending = [...Array(5).fill('processed'), 'collision', ...Array(9).fill('entered')];
  for (const row of ['.words-latest', '.words-history li:first-child'])
    expect(await tilesOf(page, row, 'data-state')).toEqual(ending);

  await page.getByLabel('Your name for the leaderboard').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByText('Rank 1').waitFor();
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  await page.waitForURL(/replays/);
  await page.getByRole('slider', { name: 'Position' }).waitFor();
  await expect.poll(() => tilesOf(page, '.words-latest', 'data-state')).toEqual(ending);
  expect(await wordsOn(page)).toEqual(['drum', FATAL_WORD]);
});

test('each refusal names its cause, and the next word is typed over it', async () => {
  const page = await open('solo');
  await enter(page, 'cat');
  await expect.poll(() => wordsOn(page)).toEqual(['cat']);
  for (const [text, refusal] of [
    ['at', 'Too short: a word needs at least 3 letters.'],
    ['electroencephalographs', 'Too long: a word has at most 20 letters.'],
    ['<b>zq', '“<b>zq” is not in the dictionary.'],
    [' CAT', '“cat” has already been played.'],
  ] as const) {
    await enter(page, text);
    await expect.poll(() => refusalOn(page)).toEqual([refusal]);
  }
  await enter(page, 'map');
  await expect.poll(() => sealedWords(page)).toEqual(['cat', 'map']);
  expect(await refusalOn(page)).toEqual([]);
});

test('a word that lacks its accents is told of them', async () => {
  const page = await open('solo?language=pt');
  await enter(page, 'coracao');
  await expect.poll(() => refusalOn(page)).toEqual(['Mind the accents: did you mean “coração”?']);
  await enter(page, 'coracaozz');
  await expect.poll(() => refusalOn(page)).toEqual(['“coracaozz” is not in the dictionary.']);
});

test('a word whose refusal is lost with the socket still comes back, and the words after it do not play', async () => {
  const page = await site.newVisitor();
  const wire = await tapSockets(page);
  await page.goto('play/words/solo');
  await ownTurn(page);
  const refusalLost = new Promise<void>((resolve) => {
    wire.loses = ([kind]) => {
      if (kind === Down.refused) resolve();
      return true;
    };
  });
  for (const word of ['zzzq', 'cat']) await enter(page, word);
  await page.getByText('Sending “zzzq”').waitFor();
  await refusalLost;
  await wire.hangUp();
  wire.loses = () => false;
  await expect.poll(() => refusalOn(page)).toEqual(['“zzzq” is not in the dictionary.']);
  expect(await fieldOf(page).inputValue()).toBe('zzzq');
  await enter(page, 'map');
  await expect.poll(() => sealedWords(page)).toEqual(['map']);
});

test('a lost network shows at once, and no longer than the server is silent', async () => {
  const page = await site.newVisitor();
  const wire = await setOwnPace(page);
  await page.goto('play/words/solo');
  await ownTurn(page);
  wire.isSilent = true;
  // The page's clock stands still, so no time-out can be what tells it.
  await page.context().setOffline(true);
  const lost = page.getByText('Connection lost');
  await lost.waitFor();
  await page.context().setOffline(false);
  wire.isSilent = false;
  await letTimePass(page, 3000);
  await lost.waitFor({ state: 'detached' });
});

test('a word that arrives after its turn returns to the field with the reason', async () => {
  const players = [await site.newPlayer(), await site.newPlayer()];
  const duel = cutAt<WordsScene>(await botRun(gameNamed('words'), { mode: 'duel' }, 1, 10_000), () => true);
  await resumeInRoom(
    site.server,
    { ...duel, timeMs: 0 },
    players.map(({ id }) => id),
  );
  const { page } = players[duel.scene.mover];
  const wire = await tapSockets(page);
  await Promise.all(players.map(({ page }) => page.goto(`rooms/${duel.header.id}`)));
  await ownTurn(page);
  const turnEnded = page.locator('.words-history [data-side="near"]').waitFor();
  wire.commitsHeldBy = turnEnded;
  await enter(page, 'cat');
  await page.getByText('Sending “cat”').waitFor();
  await turnEnded;
  await page.getByText('“cat” was not played').waitFor();
  expect(await fieldOf(page).inputValue()).toBe('cat');
  expect(await wordsOn(page)).not.toContain('cat');
});

test('going through the choices of a game keeps each of them, and leaves nothing on the record', async () => {
  const { page, id } = await site.newPlayer('Ada');
  await page.goto('play/words/solo');
  const chosen = () => page.locator('.room-about [aria-current]').allTextContents();
  for (const [name, all] of [
    ['Versus AI', ['Versus AI', 'English', 'Normal']],
    ['Hard', ['Versus AI', 'English', 'Hard']],
    ['Portuguese', ['Versus AI', 'Portuguese', 'Hard']],
  ]) {
    await link(page, name).click();
    await expect.poll(chosen).toEqual(all);
  }
  const [unplayed, board] = [runIdOf(page), await page.locator('.board').elementHandle()];
  await button(page, 'Restart').click();
  await board.waitForElementState('hidden');
  await expect.poll(chosen).toEqual(['Versus AI', 'Portuguese', 'Hard']);
  await expect.poll(async () => (await roomOf(page, unplayed)).status).toBe('ended');
  const profile = await (await page.request.get(`api/players/${id}`)).json();
  expect(profile).toMatchObject({ totalRuns: 0, botRecords: [] });
});

describe('typing', () => {
  test('capitals, spaces and words entered while the snake moves all count, wherever the focus was', async () => {
    const page = await open('solo');
    await page.getByRole('heading', { name: 'Word Duel' }).click();
    for (const text of ['Map ', ' DOG', 'lap']) await enter(page, text);
    await expect.poll(() => sealedWords(page)).toEqual(['map', 'dog', 'lap']);
  });

  test('dead keys and decomposed accents give the plain word', async () => {
    const page = await open('solo?language=pt');
    const devtools = await page.context().newCDPSession(page);
    await page.keyboard.type('p');
    await devtools.send('Input.imeSetComposition', { text: '˜', selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.insertText('ã');
    await enter(page, 'o');
    await expect.poll(() => sealedWords(page)).toEqual(['pão']);
    await page.keyboard.insertText('PÃO'.normalize('NFD'));
    await page.keyboard.press('Enter');
    await expect.poll(() => refusalOn(page)).toEqual(['“pão” has already been played.']);
  });

  test('Enter during a composition sends nothing, and full-width letters are plain ones', async () => {
    const page = await open('solo');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.imeSetComposition', { text: 'ｄｒｕｍ', selectionStart: 4, selectionEnd: 4 });
    await page.keyboard.press('Enter');
    await frames(page);
    expect(await fieldOf(page).inputValue()).toBe('ｄｒｕｍ');
    await page.keyboard.insertText('ｄｒｕｍ');
    await page.keyboard.press('Enter');
    await expect.poll(() => sealedWords(page)).toEqual(['drum']);
  });

  test.each([
    [390, 844, 400],
    [844, 390, 180],
  ])(
    'with the keyboard up on a phone of %i x %i, the board and the field stay in view and the field keeps the focus',
    async (width, height, heightLeft) => {
      const page = await open('solo', { ...PHONE, viewport: { width, height } });
      await fieldOf(page).tap();
      await page.setViewportSize({ width, height: heightLeft });
      const isInView = async (selector: string) =>
        page.locator(selector).evaluate((part) => {
          const { top, bottom } = part.getBoundingClientRect();
          return top > -1 && bottom < innerHeight + 1;
        });
      for (const part of ['.screen', '.words-entry']) await expect.poll(() => isInView(part)).toBe(true);
      await page.keyboard.insertText('Drum ');
      await page.getByRole('button', { name: 'Play the word' }).tap();
      await expect.poll(() => sealedWords(page)).toEqual(['drum']);
      expect(await fieldOf(page).evaluate((field) => field.matches(':focus'))).toBe(true);
      expect(await fieldOf(page).getAttribute('autocorrect')).toBe('off');
    },
  );
});

test('the AI answers, the first collision ends the game by its scores, and a spectator sees the same', async () => {
  const page = await open('versus-ai?level=hard');
  await expect.poll(async () => (await roomOf(page)).timeMs).toBeGreaterThan(0);
  // An AI that moves first may lie in the way of the first word, which then ends the game.
  for (const word of ['cat', FATAL_WORD]) {
    await page.locator('.words-entry[data-ready="true"], .words-latest').waitFor();
    if ((await fieldOf(page).count()) === 0) break;
    await page.keyboard.insertText(word);
    await page.keyboard.press('Enter');
    await expect.poll(() => wordsOn(page)).toContain(word);
  }
  await page.locator('.result').waitFor();
  expect((await wordsOn(page, 'far')).length).toBeGreaterThan(0);
  const { scores } = await roomOf(page);
  const shown = await page.locator('.words-contender b').allTextContents();
  expect(shown.map((score) => Number(score.replace(',', '')))).toEqual(scores);
  const verdict = ['lost', 'drawn', 'won'][Math.sign(scores[0] - scores[1]) + 1];
  expect(await page.locator('.result').getAttribute('data-verdict')).toBe(verdict);

  const played = await wordsOn(page);
  const spectator = await site.visit(page.url());
  await expect.poll(() => wordsOn(spectator)).toEqual(played);
  expect(await fieldOf(spectator).count()).toBe(0);
});
