import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { copyCheckout } from '../arcade/checkout.fixture.ts';
import { ownServer } from '../server/operator.fixture.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { hoofbeat, startServer } from '../server/server.fixture.ts';
import { boardReady, useSite } from './browser.fixture.ts';

const site = useSite();
const firstModes = new Map(hostedGames.map(({ game }) => [game.name, Object.keys(game.modes)[0]]));

async function buildWithout(name: string): Promise<string> {
  const copy = copyCheckout();
  onTestFinished(() => rmSync(copy, { recursive: true }));
  rmSync(join(copy, 'packages', name), { recursive: true });
  const config = join(copy, 'hoofbeat.config.ts');
  writeFileSync(config, readFileSync(config, 'utf8').replace(`'./packages/${name}',`, ''));
  await promisify(execFile)(process.execPath, ['scripts/build.js'], { cwd: copy });
  return join(copy, 'bin/hoofbeat.js');
}

test.for([...firstModes.keys()])(
  'without %s the arcade works, and its runs wait for its return',
  async (gone) => {
    const command = await buildWithout(gone);
    const whole = await ownServer();
    const ada = await newGuest(whole.url);
    await ada.call('PATCH', 'me', { name: 'Ada' });
    const runs = new Map<string, string>();
    for (const [game, mode] of firstModes) runs.set(game, await ada.finishRun(game, mode, 1500));
    const { id: live } = await ada.post('rooms', { game: gone, mode: firstModes.get(gone) });
    const profile = await ada.get(`players/${ada.id}`);
    await whole.kill();

    const server = await startServer({ command, dataDir: whole.dataDir });
    onTestFinished(() => server.kill());
    const page = await site.newVisitor({
      baseURL: server.url,
      extraHTTPHeaders: { authorization: `Bearer ${ada.token}` },
    });
    await page.goto('/');
    await expect.poll(() => page.locator('main canvas').count()).toBe(firstModes.size - 1);
    expect(await page.locator(`a[href*="/${gone}/"]`).count()).toBe(0);
    await page.goto(`players/${ada.id}`);
    const [kept, mode] = [...firstModes].find(([game]) => game !== gone);
    await page
      .locator(`a[href$="${runs.get(kept)}"]`)
      .first()
      .waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    for (const path of [`replays/${runs.get(gone)}`, `rooms/${live}`]) {
      expect((await page.goto(path)).status()).toBeLessThan(500);
      await page.getByRole('alert').waitFor();
    }
    await page.goto(`play/${kept}/${mode}`);
    await boardReady(page);
    await page.close();
    await server.kill();

    await whole.start();
    expect((await ada.get(`players/${ada.id}`)).runs).toEqual(profile.runs);
    expect(await ada.call('GET', `rooms/${live}`)).toMatchObject({ status: 200, body: { game: gone } });
    expect((await hoofbeat(['verify', '--all', '--data', whole.dataDir])).stdout).toContain(
      '3 verified, 0 failed',
    );
  },
);
