import { featsOf } from '@hoofbeat/shared/engine/progress.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Page } from 'playwright-core';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { moderateOn } from '../server/moderator.fixture.ts';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { sketchRun, storeIn, storeScore } from '../server/stored-runs.fixture.ts';
import { boardReady, pressTwice, runIdOf, type useSite } from './browser.fixture.ts';
import { controlFrames, holdFrames, playUntil } from './frames.fixture.ts';
import { storeRun } from './replay.fixture.ts';
import { storeReports } from './reports.fixture.ts';

type Site = ReturnType<typeof useSite>;

/** Yields a name whenever the page shows something new. It finds nothing by its text, so it works in any language. */
type Leg = (page: Page, site: Site) => AsyncGenerator<string>;

const press = (page: Page, icon: string): Promise<void> =>
  page.locator(`main :is(a, button):has(.lucide-${icon})`).first().click();

async function open(page: Page, path: string, selector?: string): Promise<void> {
  await page.goto(path);
  await (selector ? page.locator(selector).first().waitFor() : boardReady(page));
}

/** Dailies of today and before, by players with long names and high scores. The visitor is one of them. */
async function storeDailies(page: Page, { server }: Site): Promise<void> {
  const store = await storeIn(server.dataDir);
  const own = await (await page.request.post('api/players')).json();
  const badges = ['dagger', 'comet', 'snow', 'rock', 'coin', 'cat'];
  for (const [index, name] of ['Maximiliano Albuquerque', 'Александра', 'W'.repeat(24)].entries()) {
    const { id } = index === 0 ? own : await newGuest(server.url);
    for (const day of [new Date().toISOString().slice(0, 10), `2020-11-2${index}`]) {
      const run = sketchRun({ players: [id], game: 'knight', mode: 'daily', day, scores: [28_450], badges });
      await storeScore(store, run, name);
    }
  }
  await store.close();
}

/** The visitor's won campaign, on a board with players above and below. Gives its id. */
async function storeVictory(page: Page, { server }: Site): Promise<string> {
  const store = await storeIn(server.dataDir);
  const own = await (await page.request.post('api/players')).json();
  const knight = gameNamed('knight');
  const replay = await botRun(knight, { mode: 'campaign', level: 'fast' }, 1, 900_000);
  const { header, secret, entries, result } = replay;
  const playhead = startPlayhead(knight.game.rules, header, secret);
  playTo(playhead, entries, result.durationMs);
  const feats = [featsOf(knight.game.rules, playhead.timeline.state, 0)];
  const runOf = (player: string, lead: number) =>
    sketchRun({
      players: [player],
      game: 'knight',
      mode: 'campaign',
      boardOptions: { rank: '1' },
      scores: [result.scores[0] + lead],
    });
  await storeScore(store, { ...runOf(own.id, 0), header, result, feats, file: writeReplay(replay) });
  for (const lead of [9000, 800, 70, 6, 5, -4])
    await storeScore(
      store,
      runOf((await newGuest(server.url)).id, lead),
      lead > 70 ? 'W'.repeat(24) : 'Александра',
    );
  await store.close();
  return header.id;
}

/** A collision for the page's player, who may have to wait for the friend to have theirs. */
async function collide(page: Page, friend: Page): Promise<void> {
  const turnOf = (player: Page) => player.locator('.words-entry[data-ready="true"] input');
  await page.locator('.words-contender[aria-current="true"]').waitFor();
  const isFirst = await page.locator('[data-side="near"][aria-current="true"]').isVisible();
  // No letter of these words steers.
  for (const [player, word] of [
    [friend, 'thanksgivings'],
    [page, 'inconsistencies'],
  ].slice(isFirst ? 1 : 0)) {
    await turnOf(player).fill(word);
    await player.keyboard.press('Enter');
  }
  await page.locator('[data-hint]').first().waitFor();
}

export const LEGS: Record<string, Leg> = {
  async *site(page, site) {
    await open(page, '', '.home-games > :last-child .screen[aria-busy="false"]');
    yield 'home';
    for (const [name, path, selector] of [
      ['nobody live', 'live', 'main h1'],
      ['empty leaderboard', 'leaderboards/words/daily', '.leaderboard'],
      ['no player', 'players', 'main h1'],
      ['replay opener', 'replays', 'main h1'],
      ['not found', 'nowhere', 'main h1'],
      ['no such room', 'rooms/nothing', 'main h1'],
      ['settings', 'settings', '.preview [aria-busy="false"]'],
      ['practice', 'practice/knight/campaign', '.screen[aria-busy="false"]'],
      ['lab', 'lab', 'main li a'],
    ]) {
      await open(page, path, selector);
      yield name;
    }
    // Its card is the longest.
    await open(page, 'lab/chequered-flag');
    yield 'lab item';
    await storeDailies(page, site);
    await open(page, 'leaderboards/knight/daily?window=day', '.leaderboard-past');
    yield 'dailies';
    await open(page, 'leaderboards/knight/daily?window=week&day=2020-11-21', '.leaderboard table');
    yield 'past week';
    await open(page, 'players', 'main table');
    await page.locator('[data-task="code"] button').click();
    await page.locator('main code').waitFor();
    const other = await newGuest(site.server.url);
    const { code } = await apiAt(site.server.url, other.token).post('me/recovery-code');
    await page.locator('[data-task="recover"] input').fill(code);
    await page.keyboard.press('Enter');
    await page.locator('.player-choices').waitFor();
    yield 'player';
  },

  async *alone(page) {
    await open(page, 'play/snake/classic');
    yield 'snake';
    await open(page, 'play/knight/campaign');
    yield 'campaign';
    await open(page, 'play/knight/endless');
    yield 'knight';
    // In one go, so that no stall can pause the run between the two.
    await page.evaluate(() => {
      for (const code of ['KeyW', 'KeyP']) dispatchEvent(new KeyboardEvent('keydown', { code }));
    });
    await page.locator('.room-paused').waitFor();
    yield 'paused';
    await open(page, 'play/words/versus-ai');
    yield 'words against a bot';
    await open(page, 'play/words/solo');
    await page.keyboard.type('zzzq\n');
    await page.locator('.words-refusal').waitFor();
    yield 'refused word';
    await page.keyboard.type('inconsistencies\n');
    await page.locator('.result-name').waitFor();
    yield 'result';
    await page.locator('.result-name input').fill('Wolfgang Amadeus Mozart');
    await page.keyboard.press('Enter');
    await page.locator('.result-rank b').waitFor();
    yield 'rank';
    await open(page, 'play/words/daily');
    await page.keyboard.type('due\n');
    await page.locator('.words-note .words-play').waitFor();
    await press(page, 'flag');
    yield 'asked to resign';
    await open(page, 'play/snake/classic');
    await page.locator('summary.continue-pill').click();
    yield 'runs to continue';
    await open(page, 'play/knight/versus', '.lobby');
    yield 'versus lobby';
    await press(page, 'plus');
    await page.locator('.board-rivals canvas').waitFor();
    await boardReady(page);
    yield 'versus';
  },

  async *challenges(page, { server }) {
    const friend = await newGuest(server.url);
    await friend.call('PATCH', 'me', { name: 'Maximiliano Albuquerque' });
    const { id } = await friend.post('challenges', { run: await friend.finishRun('words', 'daily', 2000) });
    await open(page, `challenges/${id}`, '.lobby-sit');
    yield 'challenge';
    await press(page, 'play');
    await page.locator('.words-entry[data-ready="true"]').waitFor();
    yield 'answer';
    await page.keyboard.type('inconsistencies\n');
    await page.locator('.result-name').waitFor();
    yield 'answer result';
    await press(page, 'share-2');
    await page.locator('dialog textarea').waitFor();
    yield 'share';
    await open(page, `challenges/${id}`, '.challenge table');
    yield 'answers';
    await open(page, '', '.today-played');
    yield 'home after a daily';
  },

  async *progress(page, site) {
    await open(page, `rooms/${await storeVictory(page, site)}`, '.board-rows');
    yield 'victory';
    await press(page, 'sliders-horizontal');
    await page.locator('.chooser').waitFor();
    yield 'chooser';
    await open(page, 'leaderboards/knight/campaign', '.leaderboard table');
    yield 'ranks';
    await open(page, 'players', '.knight-collection');
    yield 'collection';
    await page.locator('.knight-items button').first().click();
    yield 'collected item';
  },

  async *together(page, { newVisitor }) {
    await open(page, 'play/snake/arena?match=quick', '.lobby');
    yield 'quick match';
    const friend = await newVisitor();
    await open(friend, 'play/words/duel', '.lobby');
    await open(page, `rooms/${runIdOf(friend)}`, '.lobby-sit');
    yield 'invitation';
    await page.locator('.lobby-sit button').click();
    await collide(page, friend);
    yield 'duel';
    await pressTwice(friend.locator('main button:has(.lucide-flag)'));
    await page.locator('.result').waitFor();
    yield 'duel result';
    await open(friend, 'play/words/solo');
    await friend.keyboard.type('drum\n');
    await open(page, 'live', '.preview canvas');
    yield 'live runs';
    await open(page, `rooms/${runIdOf(friend)}`);
    yield 'watching';
    await open(friend, 'play/words/duel', '.lobby');
    await open(page, `rooms/${runIdOf(friend)}`, '.lobby-sit');
    await page.locator('.lobby-sit button').click();
    await boardReady(page);
    await open(page, 'play/knight/endless');
    await page.locator('.continue-alert').waitFor();
    yield 'game left behind';
    await pressTwice(friend.locator('main button:has(.lucide-flag)'));
    await page.locator('.continue-alert').waitFor({ state: 'detached' });
    await friend.close();
    await open(page, 'play/snake/arena', '.lobby');
    await press(page, 'plus');
    yield 'lobby';
    await press(page, 'plus');
    await press(page, 'plus');
    await page.locator('.snake-out, .result').first().waitFor();
    yield 'arena';
  },

  async *events(page, { server }) {
    await open(page, 'events', '.event-form [name="tries"]');
    yield 'event form';
    const { token } = await (await page.request.post('api/players')).json();
    const host = apiAt(server.url, token);
    const title = 'The grand end-of-term tournament of class 9B';
    const { id } = await host.post('events', {
      title,
      game: 'snake',
      mode: 'classic',
      minutes: 90,
      tries: 3,
    });
    for (const name of ['Александра', 'W'.repeat(24)])
      await (await newGuest(server.url)).post(`events/${id}/players`, { name });
    await open(page, `events/${id}`, '#event-name');
    yield 'event before its start';
    await host.post(`events/${id}/players`, { name: 'Maximiliano Albuquerque' });
    await host.post(`events/${id}/start`);
    await page.locator('.event-own .event-go').click();
    await boardReady(page);
    await page.keyboard.press('ArrowUp');
    await page.locator('.result .event-go').waitFor();
    yield 'result of a try';
    await host.post(`events/${id}/end`);
    await open(page, `events/${id}`, '.podium');
    yield 'podium';
  },

  async *moderation(page, { server }) {
    const { run } = await storeReports(server);
    await open(page, `replays/${run}`);
    await page.locator('.report-button').click();
    await page.locator('.form-dialog').waitFor();
    yield 'report';
    await open(
      page,
      (await moderateOn(server)('link', 'Maximiliano Albuquerque')).stdout,
      '.moderation-sign-in button',
    );
    yield 'moderator link';
    await page.locator('.moderation-sign-in button').click();
    await press(page, 'play');
    await page.locator('.preview canvas').waitFor();
    yield 'reports';
    await open(page, 'leaderboards/snake/classic', '.moderation-pick');
    for (const row of [0, 1]) await page.locator('.moderation-pick input').nth(row).check();
    yield 'selection';
    await page.locator('[data-kind="rename"]').click();
    await page.locator('.form-dialog').waitFor();
    yield 'renaming';
    await page.locator('.form-dialog [type="submit"]').click();
    await page.locator('.moderation-bar .lucide-undo-2').waitFor();
    yield 'renamed';
    for (const tab of ['record', 'sanctions', 'names']) {
      await open(page, `moderate/${tab}`, '.moderation-list');
      yield `moderation ${tab}`;
    }
  },

  async *replays(page, { server }) {
    const store = (game: string, mode: string) => storeRun(server.dataDir, game, mode, { lengthMs: 90_000 });
    const runs = [
      await store('words', 'duel'),
      await store('snake', 'arena'),
      await store('knight', 'daily'),
    ];
    for (const { header, result } of runs) {
      await open(page, `replays/${header.id}?t=${Math.floor(result.durationMs / 1500)}`);
      yield `${header.game} replay`;
    }
    await press(page, 'link');
    yield 'link';
    await press(page, 'film');
    yield 'clip';
    await open(page, `replays/${runs[2].header.id}/race`);
    yield 'race';
    await open(page, `rooms/${runs[1].header.id}`, '.result');
    yield 'arena result';

    // The first seed's id is taken by the victory of another leg.
    const campaign = await storeRun(server.dataDir, 'knight', 'campaign', { seed: 2, lengthMs: 90_000 });
    const { timeMs } = campaign.entries.find(({ commit, timeMs }) => commit === 'begin' && timeMs > 0);
    await open(page, `replays/${campaign.header.id}?take=${timeMs / 1000}`);
    await page.locator('.stage-card:not([inert]) .primary:enabled').waitFor();
    yield 'stage card';
    await page.locator('.stage-card .primary').click();
    await holdFrames(page);
    await playUntil(page, '.knight-notices p');
    yield 'lesson';
    await playUntil(page, '.result');
    yield 'practice result';
  },
};

/** Runs in the page. A hint or a question that lapses after some seconds stays while the frames are held. */
function holdLapses(): void {
  const wait = setTimeout;
  window.setTimeout = (callback, delayMs, ...values) => {
    if (!(delayMs >= 5000)) return wait(callback, delayMs, ...values);
    // `clearTimeout` also clears an interval.
    const id = setInterval(() => {
      if (window.holdsFrames) return;
      clearInterval(id);
      callback(...values);
    }, delayMs);
    return id;
  };
}

/** The page stands still at each stop, so that it is looked at as it was found. */
export async function* startTour(leg: string, page: Page, site: Site): AsyncGenerator<string> {
  await controlFrames(page);
  await page.addInitScript(holdLapses);
  for await (const stop of LEGS[leg](page, site)) {
    await holdFrames(page);
    yield stop;
    await holdFrames(page, false);
  }
}
