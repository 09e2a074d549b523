import { parseArgs } from 'node:util';
import { simulateCluster } from './cluster/story.ts';
import { simulate } from './story.ts';

const STORIES = { server: simulate, cluster: simulateCluster };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '1000' }, from: { type: 'string', default: '1' } },
});
const [seeds, from] = [Number(values.seeds), Number(values.from)];
if (!(seeds >= 1 && from >= 0)) throw new Error('--seeds and --from take whole numbers.');
const names = positionals.length > 0 ? positionals : Object.keys(STORIES);
if (!names.every((name) => Object.hasOwn(STORIES, name)))
  throw new Error(`The simulations are: ${Object.keys(STORIES).join(', ')}.`);

for (const name of names) {
  let failed = 0;
  for (let seed = from; seed < from + seeds; seed++) {
    await STORIES[name](seed).catch((error) => {
      failed++;
      console.error(`${name} seed ${seed}: ${seeds === 1 ? error.stack : error.message.split('\n')[0]}`);
    });
  }
  console.log(`${name}: ${seeds - failed} passed, ${failed} failed`);
  if (failed > 0) process.exitCode = 1;
}
