import { afterAll } from 'vitest';
import { startServer } from './server.fixture.ts';
import { releasedDataDir, testUpgrade } from './upgrade.fixture.ts';

const server = await startServer({ dataDir: releasedDataDir() });
afterAll(server.stop);

testUpgrade(server.url, ['--data', server.dataDir]);
