import type { ItemId } from '../../rules/item-ids.ts';
import type { Show } from '../show.ts';
import { combo } from './combo.ts';
import { damage } from './damage.ts';
import { force } from './force.ts';
import { fortune } from './fortune.ts';
import { guard } from './guard.ts';
import { life } from './life.ts';
import { overkill } from './overkill.ts';
import { spread } from './spread.ts';
import { strike } from './strike.ts';
import { summons } from './summons.ts';
import { tempo } from './tempo.ts';
import { trail } from './trail.ts';
import { trigger } from './trigger.ts';

export const SHOWS: Record<ItemId, Show> = {
  ...life,
  ...spread,
  ...summons,
  ...tempo,
  ...fortune,
  ...damage,
  ...strike,
  ...guard,
  ...force,
  ...trigger,
  ...overkill,
  ...trail,
  ...combo,
};
