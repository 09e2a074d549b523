import { name as arcadeName } from 'virtual:arcade';
import type { Mark } from '@hoofbeat/kit/board/replay-parts.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import { measureFor } from '../games/modes.ts';
import { titleOf } from '../games/names.ts';
import { namesOf, type Recording } from './recording.ts';
import { formatPosition } from './time.ts';

const BOARD_WIDTH_PX = 672;
const MARGIN_PX = 24;
const HEAD_PX = 84;
const FOOT_PX = 60;
const MARK_SHOWS_MS = 3000;

export interface ClipFrame {
  canvas: HTMLCanvasElement;
  boardWidthPx: number;
  paint(board: HTMLCanvasElement, timeMs: number, scores: Score[]): void;
}

/** A clip's picture: the board, and in place of the page around it the names, the scores and the latest mark. */
export function createClipFrame(recording: Recording, marks: Mark[]): ClipFrame {
  const { size, game } = recording.client;
  // Encoders take only even sizes.
  const boardHeightPx = 2 * Math.round((BOARD_WIDTH_PX * size.height) / size.width / 2);
  const [width, height] = [BOARD_WIDTH_PX + 2 * MARGIN_PX, HEAD_PX + boardHeightPx + FOOT_PX];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const theme = getComputedStyle(document.documentElement);
  const measure = measureFor(game, recording.replay.header);
  const names = namesOf(recording).join(' : ');

  function write(text: string, side: 'left' | 'right', y: number, sizePx: number, colour: string): void {
    context.font = `700 ${sizePx}px ${theme.getPropertyValue('--display')}`;
    context.fillStyle = theme.getPropertyValue(colour);
    context.textAlign = side;
    context.fillText(
      text,
      side === 'left' ? MARGIN_PX : width - MARGIN_PX,
      y,
      BOARD_WIDTH_PX * (side === 'left' ? 0.55 : 0.42),
    );
  }

  return {
    canvas,
    boardWidthPx: BOARD_WIDTH_PX,
    paint(board, timeMs, scores) {
      context.fillStyle = theme.backgroundColor;
      context.fillRect(0, 0, width, height);
      // A canvas's own background is the page's to paint, and is not among its pixels.
      context.fillStyle = getComputedStyle(board).backgroundColor;
      context.fillRect(MARGIN_PX, HEAD_PX, BOARD_WIDTH_PX, boardHeightPx);
      context.drawImage(board, MARGIN_PX, HEAD_PX, BOARD_WIDTH_PX, boardHeightPx);
      const mark = marks.findLast(({ atMs }) => atMs <= timeMs && timeMs < atMs + MARK_SHOWS_MS);
      write(titleOf(game.name), 'left', 38, 17, '--muted');
      write(names, 'left', 66, 26, '--text');
      write(scores.map((score) => formatScore(measure, score)).join(' : '), 'right', 66, 44, '--accent');
      write(mark?.label ?? '', 'left', height - 22, 22, '--text');
      write(`${formatPosition(measure, timeMs)} · ${arcadeName}`, 'right', height - 22, 17, '--muted');
    },
  };
}
