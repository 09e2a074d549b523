import { type Signal, signal } from '@preact/signals-core';
import i18next, { type TOptions } from 'i18next';

/** The language on show. It changes only once its texts have arrived. */
export const language: Signal<string> = signal('en');

/** A text in the language on show. A game's own are `NAME:key`. */
export const t = (key: string | string[], values: TOptions = {}): string =>
  i18next.t(key, { ...values, lng: language.value });
