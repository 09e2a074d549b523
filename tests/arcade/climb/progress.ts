import type { ProgressParts } from 'hoofbeat/view';

export default {
  Choice: ({ option, value }) => `About ${option} ${value}`,
  Result: ({ scene }) => `Steps in this run: ${scene.steps}`,
  Collection: ({ progress }) => `Steps in all: ${progress.steps?.total}`,
} satisfies ProgressParts<{ steps: number }>;
