import { t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { steeringOf } from '../rules/spelling.ts';
import { type Play, TIMED_OUT_WORD } from '../rules/state.ts';
import './letter-row.css';

type LetterState = 'entered' | 'current' | 'processed' | 'collision';

interface LetterRowProps {
  /** A word that is only typed so far has no steps. */
  play: Pick<Play, 'word'> & Partial<Play>;
  isMoving?: boolean;
  /** While typing: the selected letters, or twice the place of the caret. */
  selection?: [start: number, end: number];
}

/** Draws a word wherever one appears: typed, playing out, in the history and in the help. */
export function LetterRow({ play, isMoving = false, selection }: LetterRowProps): VNode {
  const { word, steps = 0, collision } = play;
  const letters = [...word];
  const [start = 0, end = 0] = selection ?? [];
  const spoken = word === TIMED_OUT_WORD ? t('words:timedOut') : word;

  function stateOf(index: number): LetterState {
    if (index >= steps) return 'entered';
    if (index < steps - 1) return 'processed';
    return collision ? 'collision' : isMoving ? 'current' : 'processed';
  }

  return (
    <span
      class="letter-row"
      role="img"
      translate={false}
      aria-label={collision ? t('words:collidedAt', { word: spoken, count: steps }) : spoken}
      style={{ '--count': letters.length }}
    >
      {letters.map((letter, index) => (
        <span
          key={index}
          data-state={stateOf(index)}
          data-arrow={steeringOf(letter)}
          data-selected={(index >= start && index < end) || undefined}
        >
          {letter}
        </span>
      ))}
      {selection && start === end && <i style={{ '--at': start }} />}
    </span>
  );
}

/** The four letters that turn the snake, each with its arrow. */
export const SteeringKey = (): VNode => <LetterRow play={{ word: 'udlr' }} />;
