import type { Host } from 'hoofbeat/host';
import { knightBalance } from './balance.ts';
import { knightSweep } from './sweep.ts';

export default { sweep: knightSweep, balance: knightBalance } satisfies Host;
