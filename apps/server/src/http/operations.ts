import type { App, Context } from './context.ts';

export function operationRoutes(app: App, { metrics }: Context): void {
  app.get('/healthz', { schema: { summary: 'Whether runs are being stored' } }, (_request, reply) =>
    metrics.isStoring()
      ? { status: 'ok' }
      : reply.code(503).send({ code: 'store-failing', message: 'The journal cannot be written.' }),
  );

  app.get('/metrics', { schema: { summary: 'Prometheus metrics' } }, async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );

  app.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
}
