import cookie from '@fastify/cookie';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyBaseLogger, LogController } from 'fastify';
import {
  jsonSchemaTransform,
  serializerCompiler,
  validatorCompiler,
  type ZodTypeProvider,
} from 'fastify-type-provider-zod';
import { config, locales } from 'zod/mini';
import type { Backing } from '../backing.ts';
import { Refused } from '../refused.ts';
import { basePathOf } from '../settings.ts';
import { assetRoutes } from './assets.ts';
import { challengeRoutes } from './challenges.ts';
import { checkRoutes } from './checks.ts';
import { readClientBuild } from './client-build.ts';
import type { App, Context } from './context.ts';
import { answerError } from './errors.ts';
import { eventRoutes } from './events.ts';
import { addGuards } from './guards.ts';
import { guestMaker } from './guests.ts';
import { leaderboardRoutes } from './leaderboards.ts';
import { lobbyRoutes } from './lobbies.ts';
import { matchRoutes } from './matches.ts';
import { meRoutes } from './me.ts';
import { moderationRoutes } from './moderation.ts';
import { moderatorRoutes } from './moderators.ts';
import { nameRoutes } from './names.ts';
import { operationRoutes } from './operations.ts';
import { decodable, pageRoutes, wantsPage } from './pages.ts';
import { pictureRoutes } from './pictures.ts';
import { playerRoutes } from './players.ts';
import { progressRoutes } from './progress.ts';
import { allowPublicReads } from './public-reads.ts';
import { reportRoutes } from './reports.ts';
import { roomRoutes } from './rooms.ts';
import { runRoutes } from './runs.ts';
import { schemaRoutes } from './schemas.ts';
import { scoreRoutes } from './scores.ts';
import { socketRoutes } from './sockets.ts';
import { todayRoutes } from './today.ts';
import { tryRoutes } from './tries.ts';
import { refuseUnknownFields } from './unknown-fields.ts';
import { upgradeRoutes } from './upgrades.ts';

// Without a locale, every complaint of zod/mini reads "Invalid input".
config(locales.en());

export async function buildApp(
  context: Context,
  logger: FastifyBaseLogger,
  addBacking: Backing['addTo'],
): Promise<App> {
  const basePath = basePathOf(context.settings);
  const client = readClientBuild();
  const app = Fastify({
    loggerInstance: logger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: context.limits.bodyBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    trustProxy: context.settings.trustProxy ?? false,
    frameworkErrors: answerError,
    rewriteUrl({ url = '/', method, headers }) {
      // A proxy may pass the sub-path on or take it off.
      const ownUrl = `${url}/`.startsWith(basePath) ? url.slice(basePath.length - 1) || '/' : url;
      // The router would answer a link that is cut off inside an escape with JSON, where a page can explain it.
      return wantsPage({ url: ownUrl, method, headers }) ? decodable(ownUrl) : ownUrl;
    },
  }).withTypeProvider<ZodTypeProvider>();
  app
    .setValidatorCompiler(validatorCompiler)
    .setSerializerCompiler(serializerCompiler)
    .setErrorHandler(answerError);

  context.queue.watchConnections(app.server);
  // A visitor who has hung up meanwhile has no address to count the request against.
  app.addHook('onRequest', ({ socket }, _reply, done) => {
    if (context.queue.isFull)
      done(new Refused(503, 'server-full', 'The server is too busy. Try again soon.'));
    else context.queue.add(() => socket.destroyed || done());
  });
  await app.register(cookie);
  await app.register(swagger, {
    openapi: { info: { title: 'Hoofbeat', version: '1' } },
    transform: jsonSchemaTransform,
  });
  await addGuards(app, context, client.scriptHashes);
  allowPublicReads(app, context);
  app.addHook('preValidation', refuseUnknownFields);
  await addBacking?.(app, context.arcade.rooms);
  const makeGuest = guestMaker(app, context);
  await socketRoutes(app, context, makeGuest);
  upgradeRoutes(app, context);
  playerRoutes(app, context, makeGuest);
  progressRoutes(app, context);
  meRoutes(app, context);
  roomRoutes(app, context);
  lobbyRoutes(app, context);
  matchRoutes(app, context);
  runRoutes(app, context);
  pictureRoutes(app, context);
  tryRoutes(app, context);
  todayRoutes(app, context);
  challengeRoutes(app, context);
  eventRoutes(app, context);
  checkRoutes(app);
  schemaRoutes(app);
  scoreRoutes(app, context);
  leaderboardRoutes(app, context);
  nameRoutes(app, context);
  reportRoutes(app, context);
  moderatorRoutes(app, context);
  moderationRoutes(app, context);
  operationRoutes(app, context);
  assetRoutes(app, client);
  pageRoutes(app, context, client);
  return app;
}
