import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { projectOf } from '../arcade/project.fixture.ts';
import { linesOf, nodeBot, PATIENT } from './programs.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';

const server = await startServer();
afterAll(server.stop);

/** A published schema allows fields that a later release may add. Here a field that it does not know fails. */
async function checkerOf(url: string, game: string, part: 'scene' | 'commit') {
  const text = await (await fetch(`${url}/api/games/${game}/${part}.schema.json`)).text();
  const schema = JSON.parse(text, (_key, value) =>
    value?.type === 'object' ? { additionalProperties: false, ...value } : value,
  );
  const ajv = new Ajv2020({ strictTuples: false });
  const validate = ajv.compile(schema);
  return (data: unknown) => (validate(data) ? undefined : ajv.errorsText(validate.errors));
}

test.for(
  hostedGames.flatMap((hosted) =>
    Object.keys(hosted.game.modes).map((mode) => ({ name: hosted.game.name, mode, hosted })),
  ),
)('every scene and commit of a run of $name $mode fits its schema', async ({ name, mode, hosted }) => {
  const faultOf = {
    scene: await checkerOf(server.url, name, 'scene'),
    commit: await checkerOf(server.url, name, 'commit'),
  };
  const run = seededRun(hosted.game, mode, 1);
  const bots = [];
  for (let seat = 0; seat < run.header.seats; seat++)
    bots.push(
      await hosted.createBot(run.header, { seat, level: hosted.botLevels[0], random: seedRandom(seat) }),
    );
  const faults = new Set();
  let last: object;
  const checker = {
    everyMs: bots[0].everyMs,
    decide(scene: object, botMs: number) {
      last = JSON.parse(JSON.stringify(scene));
      faults.add(faultOf.scene(last));
      return bots[0].decide(scene, botMs);
    },
  };
  const { entries } = playOffline(hosted.game, run, bots.with(0, checker), { resignAtMs: 130_000 });
  for (const { commit } of entries) if (commit !== null) faults.add(faultOf.commit(commit));
  expect([...faults]).toEqual([undefined]);
  for (const field of Object.keys(last))
    expect(faultOf.scene({ ...last, [field]: [[[{}]]] }), field).toBeDefined();
  expect(faultOf.commit({})).toBeDefined();
});

const project = projectOf('Outside', ['tests/arcade/bare', 'examples/four/game']);

test("an outsider's games, even one with no bot, have schemas and take programs", async () => {
  const { url, stop } = await startServer({ command: project.command });
  onTestFinished(stop);
  const run = (line: string, ...more: string[]) =>
    hoofbeat([...line.split(' '), ...more, ...PATIENT], {}, project.command);
  const always = (commit: string) =>
    nodeBot(`console.error(line); console.log(JSON.stringify({ commit: ${commit} }));`);

  const taps = await run(
    `bot --url ${url} --game three-taps --mode one-go --name Hal --json --exec`,
    always('"tap"'),
  );
  expect(linesOf(taps.stdout)).toMatchObject([{ score: 3, ending: 'all-tapped', rank: 1 }]);
  const questions = linesOf(taps.stderr);
  expect(questions).toMatchObject([0, 1, 2].map((count) => ({ seat: 0, scene: { taps: count } })));
  expect(Object.keys(questions[0])).toEqual(['seat', 'scene']);
  const faultOf = await checkerOf(url, 'three-taps', 'scene');
  expect(questions.map(({ scene }) => faultOf(scene))).toEqual([undefined, undefined, undefined]);
  expect(faultOf({ ...questions[0].scene, taps: 'none' })).toContain('taps must be number');

  const columns = [2, 5].map((column) => always(`scene.mover === seat ? ${column} : undefined`));
  const four = await run('ladder --game four --mode duel --games 2 --no-replays --json', ...columns);
  expect(linesOf(four.stdout).reduce((wins, row) => wins + row.wins - row.forfeits, 0)).toBe(2);
  const { scene } = JSON.parse(/\{"seat.*/.exec(four.stderr)[0]);
  const faultInFour = await checkerOf(url, 'four', 'scene');
  expect([faultInFour({ ...scene, row: [[1, 2]] }), faultInFour({ ...scene, row: [[1]] })]).toEqual([
    undefined,
    expect.any(String),
  ]);
});
