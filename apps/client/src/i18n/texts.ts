import i18next, { type BackendModule, type ResourceKey } from 'i18next';

/** Any folder may hold `locales/<language>.json`. The folder's name is their namespace. */
const files = Object.entries(import.meta.glob<ResourceKey>('../**/locales/*.json', { import: 'default' }));

const bundledFiles: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    const load = files.find(([path]) => path.endsWith(`/${namespace}/locales/${language}.json`))?.[1];
    if (!load) return done(null, {});
    load().then(
      (texts) => done(null, texts),
      (error: Error) => done(error, false),
    );
  },
};

export const { t } = i18next;

export async function startTexts(): Promise<void> {
  await i18next.use(bundledFiles).init({
    lng: 'en',
    fallbackLng: 'en',
    ns: 'site',
    defaultNS: 'site',
    // Preact puts every text into the page as text, so escaping it here would show the entities.
    interpolation: { escapeValue: false },
  });
}

export const loadTexts = (namespace: string): Promise<void> => i18next.loadNamespaces(namespace);
