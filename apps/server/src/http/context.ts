import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { Health } from '../health.ts';
import type { Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import type { Arcade } from '../rooms/arcade.ts';
import type { Settings } from '../settings.ts';
import type { Sharing } from '../sharing/sharing.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import type { Topics } from './topics.ts';
import type { WorkQueue } from './work-queue.ts';

/** What the routes work with. */
export interface Context {
  settings: Settings;
  limits: Limits;
  world: World;
  store: Store;
  arcade: Arcade;
  metrics: Metrics;
  health: Health;
  queue: WorkQueue;
  topics: Topics;
  sharing: Sharing;
  /** Browsers share cookies among a host's ports, so each arcade's has a name of its own, kept in its database. */
  cookieName: string;
}

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;
