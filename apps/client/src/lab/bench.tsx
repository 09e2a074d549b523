import type { Exhibit } from '@hoofbeat/kit/board/exhibit.ts';
import { useFeed } from '@hoofbeat/kit/board/use-feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Board } from '../board/board.tsx';
import { useKeys } from '../board/keys.ts';
import { IconButton } from '../site/icon-button.tsx';
import { useTitle } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import type { Collection } from './catalogue.ts';
import { Deck } from './deck.tsx';
import { createLabPlayback } from './lab-playback.ts';
import { workshop } from './tools.ts';
import './bench.css';

/** One item at work: its scene on a loop, with its card beside it. */
export function Bench({ client, exhibits, exhibit }: Collection & { exhibit: Exhibit }): VNode {
  useTitle(exhibit.name, t('lab:title'));
  const { query, route } = useLocation();
  const [playback] = useState(() => {
    const { header } = seededRun(client.game, Object.keys(client.game.modes)[0] ?? '', 1);
    return createLabPlayback(header, exhibit, 'paused' in query);
  });
  const feed = useFeed(playback, client.resultDelayMs);
  useLayoutEffect(() => playback.load(exhibit), [playback, exhibit]);

  const turn = (by: number) => (): void => {
    const next = exhibits.at((exhibits.indexOf(exhibit) + by) % exhibits.length);
    route(sitePath(`lab/${next?.id}`));
  };
  useKeys({ ArrowLeft: turn(-1), ArrowRight: turn(1), Escape: () => route(sitePath('lab')) });

  return (
    <div class="lab-bench">
      <h1 class="visually-hidden">{exhibit.name}</h1>
      <Board
        client={client}
        feed={feed}
        withoutMusic
        tools={
          <>
            <IconButton Icon={ChevronLeft} label={t('lab:previous')} onPress={turn(-1)} />
            <IconButton Icon={ChevronRight} label={t('lab:next')} onPress={turn(1)} />
          </>
        }
        footer={<Deck playback={playback} feed={feed} exhibit={exhibit} />}
        aside={
          <div class="lab-about">
            {exhibit.card}
            <div class="lab-tags">
              <a class="lab-tag" href={sitePath('lab')}>
                {t('lab:allItems')}
              </a>
              {exhibit.tags.map((tag) => (
                <a key={tag} class="lab-tag" href={sitePath(`lab?${new URLSearchParams({ tag })}`)}>
                  {tag}
                </a>
              ))}
            </div>
            <KeyHints />
          </div>
        }
      />
      <div class="lab-rail">
        {workshop && <workshop.ItemTools game={client.game.name} exhibit={exhibit} />}
        <Shelf exhibits={exhibits} shown={exhibit} />
      </div>
    </div>
  );
}

const HINTS = { fire: ['Space'], pause: ['P'], step: ['.'], browse: ['←', '→'] };

function KeyHints(): VNode {
  return (
    <ul class="lab-keys with-keys muted">
      {Object.entries(HINTS).map(([action, keys]) => (
        <li key={action}>
          {keys.map((key) => (
            <kbd key={key}>{key === 'Space' ? t('lab:space') : key}</kbd>
          ))}
          {t(`lab:keys.${action}`)}
        </li>
      ))}
    </ul>
  );
}

function Shelf({ exhibits, shown }: { exhibits: Exhibit[]; shown: Exhibit }): VNode {
  return (
    <nav class="lab-shelf" aria-label={t('lab:allItems')}>
      {exhibits.map(({ id, name, icon }) => (
        <a
          key={id}
          href={sitePath(`lab/${id}`)}
          title={name}
          aria-label={name}
          aria-current={id === shown.id ? 'page' : undefined}
          // A link that kept the focus after a click would take the Space that fires the item.
          onMouseDown={(event) => event.preventDefault()}
        >
          {icon}
        </a>
      ))}
    </nav>
  );
}
