import type { ProgressParts } from 'hoofbeat/view';
import type { Scene } from '../rules/scene.ts';
import { Choice } from './choice.tsx';
import { Collection } from './collection.tsx';
import { Result } from './result.tsx';

export default { Choice, Result, Collection } satisfies ProgressParts<Scene>;
