import { once } from 'node:events';
import { loadGames } from '../games/registry.ts';
import { startThreadsAhead } from '../store/threads.ts';

/** `hoofbeat dev` starts its next server ahead of the edit. Once the games are built, it names the data folder. */
export async function standBy(): Promise<string> {
  startThreadsAhead();
  const [[{ data }]] = await Promise.all([
    once(process, 'message'),
    import('../server.ts'),
    import('../http/app.ts'),
  ]);
  await loadGames();
  return data;
}
