import { parentPort } from 'node:worker_threads';
import { serve } from './serve.ts';
import { openSqlite } from './sqlite.ts';
import { operationsBy } from './store.ts';
import { inTurns } from './turns.ts';

parentPort?.once('message', (file: string) => {
  const db = openSqlite(file);
  const { read, write } = operationsBy(inTurns(db));
  serve({ ...read, ...write, close: () => db.destroy() });
});
