import { name } from 'virtual:arcade';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { kindNameOf } from '../games/names.ts';

/** From no points to the run's best tenth. */
const SQUARES = ['⬛', '🟦', '🟩', '🟨', '🟧'];

function squaresOf(gains: number[]): string {
  const most = Math.max(0, ...gains);
  if (most === 0) return '';
  return gains.map((gain) => SQUARES[Math.ceil((Math.max(0, gain) / most) * (SQUARES.length - 1))]).join('');
}

/** What was played, the score and its pace. It tells nothing of the deal, nor of a move. */
export function resultText(challenge: Challenge, { day, streak, firstTries }: Today): string {
  const date = challenge.day && t('share:day', { date: new Date(challenge.day) });
  const isFirstTry = firstTries.some(({ run }) => run === challenge.run);
  const days = challenge.day === day ? (streak?.days ?? 0) : 0;
  const lines = [
    [name, kindNameOf(challenge), date],
    [
      formatScore(challenge, challenge.score),
      isFirstTry && t('share:firstTry'),
      days > 1 && `🔥 ${t('share:streak', { count: days })}`,
    ],
    [squaresOf(challenge.gains)],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
