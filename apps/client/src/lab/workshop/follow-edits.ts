import english from 'virtual:arcade/english';
import translations from 'virtual:arcade/translations';
import views from 'virtual:arcade/view';
import type { ViewDefinition } from '@hoofbeat/kit/board/view.ts';
import { render, type VNode } from 'preact';
import { startTexts } from '../../i18n/texts.ts';
import { isEmbedded } from '../../site/urls.ts';

type Edit = CustomEvent<{
  game: string;
  /** Missing if it does not load. */
  view?: ViewDefinition;
  english?: typeof english;
  translations?: typeof translations;
}>;

function replace<Load>(parts: ReadonlyMap<string, Load>, edited: Iterable<[string, Load]> = []): void {
  for (const [key, load] of edited) (parts as Map<string, Load>).set(key, load);
}

/** A reload would run hundreds of modules again. So the site starts anew in the same page, with those that were edited. */
export function followEdits(createSite: () => VNode): void {
  /** The games whose edits are known to reach this page. One that was still loading may have missed its own. */
  const followed = new Set<string>();
  let restarted = Promise.resolve();
  let restarts = 0;

  function restart(): void {
    const own = ++restarts;
    render(null, document.body);
    restarted = restarted
      .then(async () => {
        // The answer waits for the build and the server, and leads on from a room that new rules have left behind.
        const page = await fetch(location.href, { headers: { accept: 'text/html' } });
        if (!page.ok || isEmbedded) return location.reload();
        if (page.redirected) history.replaceState(null, '', page.url);
        await startTexts();
        if (own === restarts) render(createSite(), document.body);
      })
      .catch(() => location.reload());
  }

  addEventListener('workshop:restart', (event) => {
    const { game, view, ...texts } = (event as Edit).detail;
    event.preventDefault();
    if (game) {
      // The last view that loaded would bring its old rules along.
      const load = async () =>
        view ? { default: view } : Promise.reject(new Error('The view does not load.'));
      replace(views, [[game, load]]);
      followed.add(game);
    }
    replace(english, texts.english);
    replace(translations, texts.translations);
    restart();
  });

  import.meta.hot?.on('workshop:server', (withNewRules: string[]) =>
    withNewRules.every((game) => followed.has(game)) ? restart() : location.reload(),
  );
}
