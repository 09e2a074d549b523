import { ART_SIDE, CELL_SIDE } from 'hoofbeat/art';
import type { VNode } from 'preact';
import type { Sprite } from '../art/sprites.ts';
import sheet from '../art/sprites.ts?atlas';
import './icon.css';

const MARGIN = (CELL_SIDE - ART_SIDE) / 2;

/** A sprite of the board's own sheet. It is decoration: the text beside it says what it is. */
export function Icon({ name }: { name: Sprite }): VNode {
  return (
    <svg class="sprite" viewBox={`${-MARGIN} ${-MARGIN} ${CELL_SIDE} ${CELL_SIDE}`} aria-hidden="true">
      <use href={`${sheet.url}#${name}`} />
    </svg>
  );
}
