import { readFile } from 'node:fs/promises';
import * as z from 'zod/mini';
import { arcadeFile } from '../built.ts';
import { gameNamed } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { App } from './context.ts';

const DIALECT = 'https://json-schema.org/draft/2020-12/schema';
const params = z.object({ game: z.string() });

/** What a program is given and what it may answer, under today's rules. */
export function schemaRoutes(app: App): void {
  app.get(
    '/api/games/:game/scene.schema.json',
    { schema: { summary: "The JSON Schema of a game's scene", params } },
    async (request) => {
      const { name } = gameNamed(request.params.game).game;
      const text = await readFile(arcadeFile('games', name, 'scene.schema.json'), 'utf8').catch(
        () => undefined,
      );
      if (text) return { $schema: DIALECT, title: `A scene of ${name}`, ...JSON.parse(text) };
      throw new Refused(
        404,
        'no-schema',
        'Only a full build with TypeScript installed has the schema of a scene.',
      );
    },
  );

  app.get(
    '/api/games/:game/commit.schema.json',
    { schema: { summary: "The JSON Schema of a game's commits", params } },
    async (request) => {
      const { name, commit } = gameNamed(request.params.game).game;
      return {
        title: `A commit of ${name}`,
        ...z.toJSONSchema(commit, { io: 'input', unrepresentable: 'any' }),
      };
    },
  );
}
