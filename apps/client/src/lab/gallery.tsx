import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { titleOf } from '../games/names.ts';
import { useTitle } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import type { Collection } from './catalogue.ts';
import { search } from './search.ts';
import { workshop } from './tools.ts';
import './gallery.css';

const MAX_QUERY_LENGTH = 80;

/** Every item of a game, by family. The search and the tag are in the address, so that they can be shared. */
export function Gallery({ client, exhibits }: Collection): VNode {
  useTitle(t('lab:title'));
  const { path, query, route } = useLocation();
  const { q = '', tag = '' } = query;
  const game = client.game.name;
  const found = search(exhibits, q, tag);
  const tags = [...new Set(exhibits.flatMap((exhibit) => exhibit.tags))].sort();
  const families = [...new Set(found.map(({ family }) => family))];

  function narrow(changes: { q?: string; tag?: string }): void {
    const filled = Object.entries({ q, tag, ...changes }).filter(([, value]) => value);
    route(filled.length > 0 ? `${path}?${new URLSearchParams(filled)}` : path, true);
  }

  return (
    <div class="lab-gallery">
      <header>
        <div>
          <h1>{t('lab:title')}</h1>
          <p class="muted">{t('lab:about', { count: exhibits.length, game: titleOf(game) })}</p>
        </div>
        <label class="lab-search">
          <Search size={20} aria-hidden />
          <input
            type="search"
            value={q}
            maxLength={MAX_QUERY_LENGTH}
            placeholder={t('lab:search')}
            aria-label={t('lab:search')}
            onInput={({ currentTarget }) => narrow({ q: currentTarget.value })}
          />
        </label>
      </header>
      <fieldset class="lab-tags" aria-label={t('lab:tags')}>
        {['', ...tags].map((name) => (
          <button
            key={name}
            type="button"
            class="lab-tag"
            aria-pressed={name === tag}
            onClick={() => narrow({ tag: name === tag ? '' : name })}
          >
            {name || t('lab:allTags')}
          </button>
        ))}
      </fieldset>
      {workshop && <workshop.BankButton />}
      <p class="visually-hidden" role="status">
        {t('lab:found', { count: found.length })}
      </p>
      {families.map((family) => (
        <Family
          key={family}
          game={game}
          name={family}
          exhibits={found.filter((it) => it.family === family)}
        />
      ))}
      {found.length === 0 && (
        <div class="notice">
          <h2>{t('lab:nothing')}</h2>
          <button type="button" class="button primary" onClick={() => narrow({ q: '', tag: '' })}>
            {t('lab:showAll')}
          </button>
        </div>
      )}
    </div>
  );
}

function Family({ game, name, exhibits }: { game: string; name: string; exhibits: Exhibit[] }): VNode {
  return (
    <section>
      <h2>
        {name} <small>{exhibits.length}</small>
      </h2>
      <ul>
        {exhibits.map(({ id, name, text, icon }) => (
          <li key={id}>
            <a class="lab-tile" href={sitePath(`lab/${id}`)}>
              <span class="lab-plinth">{icon}</span>
              <b>{name}</b>
              <span class="muted">{text}</span>
              {workshop && <workshop.DoneBadge game={game} item={id} />}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
