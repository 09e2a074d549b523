import type { Manifest } from '@hoofbeat/builder/manifest.ts';
import { plainName } from '@hoofbeat/shared/helpers/plain-name.ts';
import type { RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import escapeHtml from 'escape-html';
import { describeScores } from '../games/score-text.ts';

// A player's name is never drawn. It stays in the link's title, where any script shows and a change of it holds.

export const PICTURE = { width: 1200, height: 630 };
const MARGIN = 88;
const INNER = PICTURE.width - 2 * MARGIN;
/** The width of a letter of Rubik Bold, by its size. Few are wider. */
const LETTER_WIDTH = 0.66;
/** The letters that the picture's fonts have. */
const DRAWABLE = /^[ -~\u00a0-\u017f\u0400-\u045f\u2010-\u2027]*$/;
const BARS = { left: 720, bottom: 542, height: 230, gap: 8 };

const numberText = (number: number): string => number.toLocaleString('en');
const dayText = (day: string): string =>
  new Date(day).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });

export type PicturedRun = Pick<RunSummary, 'game' | 'mode' | 'day' | 'scores' | 'scoreIsTime'>;

/** As SVG. It shows a run's score and pace, and nothing of its deal. */
export function pictureOf(run: PicturedRun, gains: number[], { name, colours, games }: Manifest): string {
  const { background, text, accent } = colours;
  const title = games[run.game]?.title;
  const kind = [plainName(run.mode), ...(run.day ? [dayText(run.day)] : [])].join(' · ');
  const bars = run.scores.length === 1 ? barsOf(gains) : '';
  const scoreWidth = bars ? BARS.left - MARGIN - 40 : INNER;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${PICTURE.width}" height="${PICTURE.height}" font-family="Rubik" font-weight="700">
    <rect width="100%" height="100%" fill="${background}"/>
    <rect x="32" y="32" width="${PICTURE.width - 64}" height="${PICTURE.height - 64}" rx="36" fill="${text}" opacity="0.07"/>
    <g fill="${accent}">${line(name, 120, 36)}${line(describeScores(run, run.scores, numberText), BARS.bottom, 200, scoreWidth)}${bars}</g>
    <g fill="${text}">${line(title && DRAWABLE.test(title) ? title : plainName(run.game), 212, 80)}</g>
    <g fill="${text}" opacity="0.7">${line(kind, 272, 38)}</g>
  </svg>`;
}

/** Shrinks to fit. A line with a letter that cannot be drawn is left out. */
function line(words: string, y: number, largest: number, width = INNER): string {
  if (!DRAWABLE.test(words)) return '';
  const size = Math.min(largest, width / (LETTER_WIDTH * words.length));
  return `<text x="${MARGIN}" y="${y}" font-size="${size}">${escapeHtml(words)}</text>`;
}

function barsOf(gains: number[]): string {
  const most = Math.max(0, ...gains);
  if (most === 0) return '';
  const step = (PICTURE.width - MARGIN - BARS.left + BARS.gap) / gains.length;
  const bars = gains.map((gain, part) => {
    const share = Math.max(0, gain) / most;
    const height = 12 + share * (BARS.height - 12);
    return `<rect x="${BARS.left + part * step}" y="${BARS.bottom - height}" width="${step - BARS.gap}" height="${height}" rx="6" opacity="${0.3 + 0.7 * share}"/>`;
  });
  return bars.join('');
}
