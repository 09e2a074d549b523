import { setImmediate as nextTurn } from 'node:timers/promises';
import cookie from '@fastify/cookie';
import Fastify from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { expect, test, vi } from 'vitest';
import { scoreRoutes } from './scores.ts';

const CROWD = 30;

test("a crowd's scores are looked up eight at a time, and all are answered", async () => {
  const held: (() => void)[] = [];
  const read = {
    findPlayerByToken: vi.fn(async () => ({ id: 'ada' })),
    findRun: vi.fn(() => new Promise((answer) => held.push(answer))),
  };
  const app = Fastify().setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  let arrived = 0;
  await app.register(cookie).addHook('preHandler', async () => void arrived++);
  const arcade = { directory: { isLive: async () => false } };
  scoreRoutes(app, { store: { read, write: {} }, arcade, world: { date: Date.now } });
  const request = { method: 'POST', url: '/api/scores', headers: { authorization: 'Bearer ada' } };
  const crowd = Promise.all(
    Array.from({ length: CROWD }, () => app.inject({ ...request, body: { run: 'madeup' } })),
  );
  await expect.poll(() => arrived).toBe(CROWD);
  await nextTurn();
  expect([read.findPlayerByToken.mock.calls.length, held.length]).toEqual([8, 8]);
  read.findRun.mockResolvedValue(undefined);
  for (const answer of held) answer();
  expect((await crowd).map((answer) => answer.json().code)).toEqual(Array(CROWD).fill('unknown-run'));
});
