import { render } from 'preact';
import { startTexts } from './i18n/texts.ts';
import './site/theme.css';
import { Site } from './site/site.tsx';

await startTexts();
render(<Site />, document.body);
