import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.ts';
import { READERS } from './readers.ts';

const { values, positionals } = parseArgs({
  options: { seeds: { type: 'string', default: '20000' }, from: { type: 'string', default: '1' } },
  allowPositionals: true,
});
for (const name of positionals.length > 0 ? positionals : Object.keys(READERS)) {
  const { refused, slowestMs, memoryMb } = await fuzz(name, Number(values.from), Number(values.seeds));
  console.log(
    `${name}: ${refused} of ${values.seeds} refused; at most ${slowestMs} ms each, and ${memoryMb} MB`,
  );
}
