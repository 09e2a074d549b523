import { createHash } from 'node:crypto';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import * as z from 'zod';
import { mergeBank } from '../src/lab/workshop/bank-changes.ts';
import { bankSchema } from '../src/sound/bank.ts';
import { changeJson, findDefinition, readJson } from './workshop-files.ts';

const MAX_CHANGE_BYTES = 256 * 1024;
const MAX_CLIP_BYTES = 2 * 1024 * 1024;

/** How each kind of audio file begins. */
const SIGNATURES = { ogg: /^OggS/, wav: /^RIFF.{4}WAVE/s, mp3: /^(ID3|\xff[\xe0-\xff])/ };

const refusal = (statusCode: number, message: string): Error => Object.assign(Error(message), { statusCode });

/** No path comes from a request: only a known game's name, and names of letters, digits and dashes. */
export async function workshopRoutes(clientRoot: string): Promise<FastifyInstance> {
  const app = Fastify({ bodyLimit: MAX_CHANGE_BYTES }).withTypeProvider<ZodTypeProvider>();
  const folders = await readdir(join(clientRoot, 'src/games'), { withFileTypes: true });
  const game = z.enum(folders.filter((entry) => entry.isDirectory()).map(({ name }) => name));
  const name = z.string().regex(/^[\w-]{1,64}$/, 'Use up to 64 letters, digits and dashes');
  const ofGame = { params: z.object({ game }) };
  const ofItem = { params: z.object({ game, item: name }) };
  const doneFile = join(clientRoot, 'src/lab/workshop/done.json');
  const clipFolder = join(clientRoot, 'public/assets/sounds');
  type Done = Record<string, string[]>;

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
    async ({ params }) => readJson<Done>(doneFile)[params.game] ?? [],
  );

  app.put('/:game/done/:item', { schema: { ...ofItem, body: z.boolean() } }, async ({ params, body }) => {
    const saved = changeJson<Done>(doneFile, (done) => {
      const others = (done[params.game] ?? []).filter((item) => item !== params.item);
      return { ...done, [params.game]: body ? [...others, params.item].sort() : others };
    });
    return saved[params.game];
  });

  const changes = z.partialRecord(z.enum(['bindings', 'clips']), z.record(z.string(), z.looseObject({})));
  app.patch('/:game/sounds', { schema: { ...ofGame, body: changes } }, async ({ params, body }) =>
    changeJson<z.infer<typeof bankSchema>>(
      join(clientRoot, 'src/games', params.game, 'sounds.json'),
      (bank) => {
        const merged = mergeBank(bank, body);
        const { error } = bankSchema.safeParse(merged);
        if (error) throw refusal(400, z.prettifyError(error));
        return merged;
      },
    ),
  );

  const upload = { params: z.object({ game, clip: name }), body: z.instanceof(Buffer) };
  app.post('/:game/clips/:clip', { schema: upload, bodyLimit: MAX_CLIP_BYTES }, async ({ params, body }) => {
    const start = body.toString('latin1', 0, 12);
    const extension = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
    if (!extension) throw refusal(415, 'This is not an ogg, wav or mp3 file');
    // Named by its content, so that no import replaces another and no cache keeps an old one.
    const file = `${params.clip}-${createHash('sha256').update(body).digest('hex').slice(0, 8)}.${extension}`;
    await mkdir(clipFolder, { recursive: true });
    await writeFile(join(clipFolder, file), body);
    return { file };
  });

  app.get('/:game/sources/:item', { schema: ofItem }, async ({ params }) => {
    const shared = join(clientRoot, '../../packages/shared/src/games', params.game);
    return {
      rules: findDefinition(join(shared, 'items'), params.item),
      show: findDefinition(join(clientRoot, 'src/games', params.game, 'shows'), params.item),
      scenario: findDefinition(join(shared, 'scenarios'), params.item),
    };
  });

  // Vite serves a new public file only once its watcher has seen it, and an import is played at once.
  await app.register(fastifyStatic, { root: clipFolder });

  await app.ready();
  return app;
}
