import { isShortcut } from '../../board/keys.ts';

// F3 works on every page and from any field. The panel is fetched on the first press.
addEventListener(
  'keydown',
  (event) => {
    if (event.code !== 'F3' || isShortcut(event)) return;
    event.preventDefault();
    if (!event.repeat) import('./bank-panel.tsx').then(({ toggleBank }) => toggleBank());
  },
  { capture: true },
);
