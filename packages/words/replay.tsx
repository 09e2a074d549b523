import type { Mark, ReplayParts } from 'hoofbeat/view';
import { t } from 'hoofbeat/view';
import type { Play, WordsCue, WordsScene } from './rules/state.ts';

function marksOf(cues: WordsCue[], { plays }: WordsScene): Mark[] {
  let played = 0;
  return cues.flatMap(({ kind, atMs }): Mark | [] => {
    switch (kind) {
      case 'word': {
        const { word, points, fruit } = plays[played++] as Play;
        const label = points > 0 ? t('words:marks.scored', { word, points }) : word;
        return { atMs, kind: fruit > 1 ? 'gain' : 'note', label };
      }
      case 'time-out':
        played++;
        return { atMs, kind: 'note', label: t('words:timedOut') };
      case 'collision':
        return { atMs, kind: 'loss', label: t('words:marks.collision') };
      case 'heart-taken':
        return { atMs, kind: 'gain', label: t('words:marks.lifeGained') };
      default:
        return [];
    }
  });
}

export default { marksOf } satisfies ReplayParts<WordsScene, WordsCue>;
