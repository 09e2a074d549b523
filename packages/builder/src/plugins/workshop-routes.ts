import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { type Bank, bankSchema } from '@hoofbeat/kit/sound/bank.ts';
import { applyChanges } from '@hoofbeat/kit/sound/bank-changes.ts';
import { EMPTY_BANK } from '@hoofbeat/kit/sound/defaults.ts';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { GamePackage } from '../game-package.ts';
import { changeJson, findDefinition, readJson } from './workshop-files.ts';

const MAX_CHANGE_BYTES = 256 * 1024;
const MAX_CLIP_BYTES = 2 * 1024 * 1024;

/** How each kind of audio file begins. */
const SIGNATURES = { ogg: /^OggS/, wav: /^RIFF.{4}WAVE/s, mp3: /^(ID3|\xff[\xe0-\xff])/ };
/** How an import's name ends. */
const IMPORTED = /-[\da-f]{8}\.(ogg|wav|mp3)$/;

const refusal = (statusCode: number, message: string): Error => Object.assign(Error(message), { statusCode });

/** No path comes from a request: only a known game's name, and names of letters, digits and dashes. */
export async function workshopRoutes(packages: GamePackage[]): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: MAX_CHANGE_BYTES }).withTypeProvider<ZodTypeProvider>();
  const folders = new Map(packages.map(({ game, folder }) => [game.name, folder]));
  const fileOf = (game: string, path: string): string => join(folders.get(game) as string, path);
  const game = z.enum([...folders.keys()]);
  const name = z.string().regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits and dashes');
  const ofGame = { params: z.object({ game }) };
  const ofItem = { params: z.object({ game, item: name }) };
  type Lab = { done?: string[] };

  app.setValidatorCompiler(validatorCompiler);
  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );
  app.addHook('onRequest', async ({ method, headers }) => {
    if (method !== 'GET' && URL.parse(headers.origin ?? '')?.host !== headers.host)
      throw refusal(403, "Only the dev server's own pages may write");
  });

  app.get(
    '/:game/done',
    { schema: ofGame },
    async ({ params }) => readJson<Lab>(fileOf(params.game, 'lab.json')).done ?? [],
  );

  app.put('/:game/done/:item', { schema: { ...ofItem, body: z.boolean() } }, async ({ params, body }) => {
    const saved = changeJson<Lab>(fileOf(params.game, 'lab.json'), ({ done = [], ...rest }) => {
      const others = done.filter((item) => item !== params.item);
      return { ...rest, done: body ? [...others, params.item].sort() : others };
    });
    return saved.done;
  });

  const changes = z.partialRecord(z.enum(Object.keys(EMPTY_BANK)), z.record(z.string(), z.unknown()));
  app.patch('/:game/sounds', { schema: { ...ofGame, body: changes } }, async ({ params, body }) =>
    changeJson<Bank>(fileOf(params.game, 'sounds.json'), (bank) => {
      const merged = applyChanges({ ...EMPTY_BANK, ...bank }, body);
      const { error } = bankSchema.safeParse(merged);
      if (error) throw refusal(400, z.prettifyError(error));
      return merged;
    }),
  );

  const upload = { params: z.object({ game, clip: name }), body: z.instanceof(Buffer) };
  app.post('/:game/clips/:clip', { schema: upload, bodyLimit: MAX_CLIP_BYTES }, async ({ params, body }) => {
    const start = body.toString('latin1', 0, 12);
    const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
    if (!extension) throw refusal(415, 'This is not an ogg, wav or mp3 file');
    // Named by its content, so that no import replaces another and no cache keeps an old one.
    const file = `${params.clip}-${createHash('sha256').update(body).digest('hex').slice(0, 8)}.${extension}`;
    await mkdir(fileOf(params.game, 'sounds'), { recursive: true });
    await writeFile(fileOf(params.game, `sounds/${file}`), body);
    return { file };
  });

  const ofFile = { params: z.object({ game, file: z.string().regex(/^[\w-]+\.\w+$/) }) };
  app.delete('/:game/clips/:file', { schema: ofFile }, async ({ params }) => {
    const { clips = {} } = readJson<Partial<Bank>>(fileOf(params.game, 'sounds.json'));
    // A file that was put there by hand may be the only copy.
    const deleted =
      IMPORTED.test(params.file) && Object.values(clips).every(({ file }) => file !== params.file);
    if (deleted) await rm(fileOf(params.game, `sounds/${params.file}`), { force: true });
    return { deleted };
  });

  app.get('/:game/sources/:item', { schema: ofItem }, async ({ params }) => {
    return {
      rules: findDefinition(fileOf(params.game, 'items'), params.item),
      show: findDefinition(fileOf(params.game, 'view/shows'), params.item),
      scenario: findDefinition(fileOf(params.game, 'scenes'), params.item),
    };
  });

  await app.register(fastifyStatic, { root: packages.map(({ folder }) => join(folder, 'sounds')) });

  await app.ready();
  return app;
}
