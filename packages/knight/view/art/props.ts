import type { Art } from 'hoofbeat/art';
import { line, OUTLINE, shape } from 'hoofbeat/art';

const BUBBLE = `<circle cx="18" cy="18" r="17.5" fill="#55acee" fill-opacity=".45" stroke="#bfe7ff" stroke-width="1.5"/>
${line('M6 14a13 13 0 0 1 8-8', 2.2)}`;

const ARROW = `<path d="M1 16.5h25v3h-25z" fill="#c1694f"/><path d="M24 12l12 6-12 6z" fill="#ccd6dd"/>
<path d="M0 12h6l4 6-4 6h-6l3-6z" fill="#dd2e44"/>`;

const HOOF = 'M11 30c-8-12-4-24 7-24s15 12 7 24';

const CORNERS = 'M2 11v-5q0-4 4-4h5M25 2h5q4 0 4 4v5M34 25v5q0 4-4 4h-5M11 34h-5q-4 0-4-4v-5';
const FRAME = 'M6 2h24q4 0 4 4v24q0 4-4 4h-24q-4 0-4-4v-24q0-4 4-4z';

/** A line with a dark edge, which shows on any ground. */
const edged = (outline: string, width: number): Art =>
  shape(line(outline, width + 2.2, OUTLINE) + line(outline, width));

/** Casings, markers and the white shapes that shows tint. */
export const PROPS = {
  water: { markup: BUBBLE, bare: true },
  pip: {
    markup: '<circle cx="18" cy="18" r="15" fill="#fff" stroke="#1f2226" stroke-width="6"/>',
    bare: true,
  },
  chevron: { markup: '<path d="M6 2h12l14 16-14 16h-12l13-16z" fill="#fff"/>' },
  arrow: { markup: ARROW },
  ball: {
    markup: `<circle cx="18" cy="18" r="17" fill="#3b5bb5"/>${line('M13 9v.1M21 8v.1M19 16v.1', 5, '#1f2226')}`,
  },
  block: shape('<rect width="36" height="36"/>'),
  hoof: shape(line(HOOF, 12, OUTLINE) + line(HOOF, 6)),
  stripes: shape('<path d="M0 0h9l-9 9zM18 0h9l-27 27v-9zM36 0v9l-27 27h-9zM36 18v9l-9 9h-9z"/>'),
  cursor: { markup: '<path d="M5 2l25 18-11 2 6 11-5 2.5-6-11-9 7z" fill="#fff"/>' },
  ring: shape('<circle cx="18" cy="18" r="17" fill="none" stroke="#fff" stroke-width="2"/>'),
  frame: shape(
    '<rect x="1" y="1" width="34" height="34" rx="5" fill="none" stroke="#fff" stroke-width="2"/>',
  ),
  'legal-free': edged(CORNERS, 1.5),
  'legal-prize': edged(CORNERS, 3.4),
  'legal-strike': edged(FRAME, 2.2),
  'legal-danger': edged('M2 2l6 6M34 2l-6 6M2 34l6-6M34 34l-6-6', 3.4),
  badge: shape(`<circle cx="18" cy="18" r="16" fill="#f5f8fa" stroke="${OUTLINE}" stroke-width="3"/>`),
  plate: shape('<rect y="3" width="36" height="30" rx="9"/>'),
  'skull-flash': shape('<circle cx="18" cy="16" r="16"/><rect x="9" y="20" width="18" height="16" rx="3"/>'),
  reticle: shape(line('M18 5a13 13 0 1 0 .01 0M18 1v9M18 26v9M1 18h9M26 18h9', 2.6)),
  strands: shape(
    line(
      'M18 0v36M0 18h36M5 5l26 26M31 5l-26 26M18 3l10.5 4.5 4.5 10.5-4.5 10.5-10.5 4.5-10.5-4.5-4.5-10.5 4.5-10.5zM18 10l5.7 2.3 2.3 5.7-2.3 5.7-5.7 2.3-5.7-2.3-2.3-5.7 2.3-5.7z',
      1.2,
    ),
  ),
  slash: shape('<path d="M0 26q18-26 36 0-18-14-36 0z"/>'),
  spark: shape('<path d="M18 0q2 16 18 18-16 2-18 18-2-16-18-18 16-2 18-18z"/>'),
  impact: shape('<path d="M18 0l4 11 10-6-5 11 9 4-11 3 4 11-10-7-6 9-1-12-12 1 9-8-6-10 11 4z"/>'),
  rays: shape(
    '<path d="M15 0h6l-6 36h6zM0 15v6l36-6v6zM3 7.5l4.5-4.5 21 30 4.5-4.5zM28.5 3l4.5 4.5-30 21 4.5 4.5z"/>',
  ),
  puff: shape(
    '<circle cx="11" cy="21" r="10"/><circle cx="24" cy="22" r="11"/><circle cx="18" cy="12" r="10"/>',
  ),
} satisfies Record<string, Art>;
