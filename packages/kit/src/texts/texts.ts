import { type Signal, signal } from '@preact/signals-core';
import i18next, { type TOptions } from 'i18next';

/** The language on show. It changes only once its texts have arrived. */
export const language: Signal<string> = signal('en');

type Translate = (key: string | string[], values?: TOptions) => string;

/** A text in the language on show. A game's own are `NAME:key`, and a key alone is one of the site's common texts. */
export const gameText: Translate = (key, values) => i18next.t(key, { ...values, lng: language.value });

/** Where the texts of one of the site's folders are kept. No game's name begins so. */
export const siteNamespace = (folder: string): string => `@${folder}`;

const siteKey = (key: string): string => (key.includes(':') ? siteNamespace(key) : key);

/** One of the site's texts, in the language on show. A folder's own are `FOLDER:key`. */
export const t: Translate = (key, values) => gameText([key].flat().map(siteKey), values);
