import { parseArgs } from 'node:util';
import { simulate } from './story.ts';

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '1000' }, from: { type: 'string', default: '1' } },
});
const [seeds, from] = [Number(values.seeds), Number(values.from)];
if (!(seeds >= 1 && from >= 0)) throw new Error('--seeds and --from take whole numbers.');

let failed = 0;
for (let seed = from; seed < from + seeds; seed++) {
  await simulate(seed).catch((error) => {
    failed++;
    console.error(`seed ${seed}: ${seeds === 1 ? error.stack : error.message.split('\n')[0]}`);
  });
}
console.log(`${seeds - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
