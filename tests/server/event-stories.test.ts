import { onTestFinished } from 'vitest';
import { testEventStories } from './event-stories.fixture.ts';
import { startServer } from './server.fixture.ts';

testEventStories(async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  return { url: server.url, crash: () => server.restart('SIGKILL') };
});
