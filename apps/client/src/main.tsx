import { effect } from '@preact/signals-core';
import { render } from 'preact';
import './i18n/page-translation.ts';
import { startTexts } from './i18n/texts.ts';
import './site/theme.css';
import 'virtual:arcade/colours.css';
import './site/forced-colours.css';
import { writeStored } from '@hoofbeat/kit/browser/stored.ts';
import { settings } from '@hoofbeat/kit/settings/settings.ts';
import { storeRelease } from './offline/install.ts';
import { openEarly } from './play/early-opening.ts';
import { Site } from './shell/site.tsx';
import { isEmbedded, sitePath } from './site/urls.ts';

// An earlier release kept runs here until it could submit them.
for (const name of ['unnamed-runs', 'open-runs']) writeStored(name);

// Reached past its proxy, an arcade under a sub-path also answers without that path.
if (!`${location.pathname}/`.startsWith(sitePath()))
  history.replaceState(null, '', sitePath(location.pathname.slice(1)) + location.search + location.hash);

openEarly();

// Each browser has English words of its own for a script or a style sheet that did not arrive.
addEventListener('vite:preloadError', ({ payload }) => Object.assign(payload, { code: 'not-loaded' }));

// For style sheets, a game's among them.
effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.palette = settings.safePalette.value ? 'safe' : 'usual';
  style.setProperty('--effect-strength', String(settings.effectStrength.value));
});

// A browser tells of a gamepad only once one of its buttons is pressed.
addEventListener('gamepadconnected', () =>
  import('./gamepad/gamepad.ts').then(({ watchGamepads }) => watchGamepads(), console.warn),
);

// The arcade works without its cache, and the next visit tries again.
storeRelease().catch(() => {});

// A production build drops this branch, and with it all of their code.
if (import.meta.env.DEV) {
  import('./lab/workshop/bank-key.ts');
  import('./lab/workshop/follow-edits.ts').then(({ followEdits }) => followEdits(() => <Site />));
}

// With an await at the top level, the bundler would leave many small chunks unmerged.
// If the texts do not arrive, the script in the page itself reloads or says so.
startTexts()
  .then(() => (isEmbedded ? import('./embed/embed.tsx').then(({ startEmbed }) => startEmbed()) : <Site />))
  .then((page) => render(page, document.body), console.warn);
