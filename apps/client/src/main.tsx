import { render } from 'preact';
import { startTexts } from './i18n/texts.ts';
import './site/theme.css';
import { Site } from './site/site.tsx';

// With an await at the top level, the bundler would leave many small chunks unmerged.
startTexts().then(() => render(<Site />, document.body));
