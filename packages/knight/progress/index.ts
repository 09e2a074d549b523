import type { ProgressParts } from 'hoofbeat/view';
import type { GameScene } from '../rules/versus/scene.ts';
import { Choice } from './choice.tsx';
import { Collection } from './collection.tsx';
import { Result } from './result.tsx';

export default { Choice, Result, Collection } satisfies ProgressParts<GameScene>;
