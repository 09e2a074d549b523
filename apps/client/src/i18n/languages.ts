/** Each language under its own name, which is how its speakers will look for it. */
export const LANGUAGES = { en: 'English', pt: 'Português', ja: '日本語', ru: 'Русский' };

/** The first of the wanted language tags, such as `pt-BR`, that the interface speaks. */
export const firstSpoken = (tags: readonly unknown[]): string =>
  tags
    .map((tag) => String(tag).toLowerCase().replace(/-.*/, ''))
    .find((code) => Object.hasOwn(LANGUAGES, code)) ?? 'en';
