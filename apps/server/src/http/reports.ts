import { reportRequest } from '@hoofbeat/shared/protocol/moderation.ts';
import { refusal } from '../events/refusals.ts';
import { tidy } from '../players/tidy.ts';
import { Refused, unknownPlayer } from '../refused.ts';
import { MAX_OPEN_REPORTS, type ReportRefusal } from '../store/reports.ts';
import { noPlayer, requirePlayer } from './auth.ts';
import type { App, Context } from './context.ts';

const REFUSALS: Record<ReportRefusal, () => Refused> = {
  'no-player': noPlayer,
  'unknown-player': unknownPlayer,
  'unknown-run': () => new Refused(404, 'unknown-run', 'This player has no finished run with this id.'),
  'unknown-event': () => refusal('unknown-event'),
  'report-own': () => new Refused(400, 'report-own', 'You cannot report yourself.'),
  'too-many-reports': () =>
    new Refused(
      429,
      'too-many-reports',
      `${MAX_OPEN_REPORTS.byReporter} reports of yours wait for a moderator already.`,
    ),
  'reports-full': () =>
    new Refused(429, 'reports-full', `${MAX_OPEN_REPORTS.inAll} reports wait for a moderator already.`),
};

export function reportRoutes(app: App, context: Context): void {
  const { store, world, limits } = context;
  const countReport = app.createRateLimit({ max: limits.reportsPerAddressPerDay, timeWindow: '1 day' });

  app.post(
    '/api/reports',
    { schema: { summary: 'Report a name or a run to the moderators', body: reportRequest } },
    async (request, reply) => {
      const reporter = await requirePlayer(request, context);
      const today = await countReport(request);
      if (!today.isAllowed && today.isExceeded)
        throw new Refused(429, 'too-many-reports', `Your network has sent ${today.max} reports in a day.`);
      const note = tidy((request.body.note ?? '').replace(/[\p{Cc}\p{Cs}]/gu, ' '));
      const cause = await store.write.addReport({ ...request.body, note }, reporter.id, world.date());
      if (cause) throw REFUSALS[cause]();
      return reply.code(204).send();
    },
  );
}
