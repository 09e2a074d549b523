import { stored } from '@hoofbeat/kit/browser/stored.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { botLevelsOf, type Game } from '@hoofbeat/shared/engine/game.ts';
import { Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { demoSource } from '../board/demo-source.ts';
import { Preview } from '../board/preview.tsx';
import { TodayNews } from '../daily/today.tsx';
import { useToday } from '../daily/use-today.ts';
import type { GameClient } from '../games/client.ts';
import { instantModes, optionsFrom, rankedModes } from '../games/modes.ts';
import {
  aboutMode,
  choiceNameOf,
  levelNameOf,
  modeNameOf,
  optionNameOf,
  textOf,
  titleOf,
} from '../games/names.ts';
import { gameNames, loadGame } from '../games/registry.ts';
import { loadTexts } from '../i18n/texts.ts';
import { Await, useTitle } from '../site/states.tsx';
import { matchPath, playPath, type RunKind, sitePath } from '../site/urls.ts';
import { Waiting } from '../waiting/waiting.tsx';
import './home.css';

/** By game, what this visitor chose last. */
const chosenOptions = stored<Record<string, Record<string, string>>>('options', {});

export default function HomePage(): VNode {
  useTitle();
  const today = useToday();
  return (
    <div class="home">
      <header>
        <h1>{t('home.title')}</h1>
        <p class="muted">
          {t('home.text')} <a href={sitePath('events')}>{t('home.events')}</a>
        </p>
        {today && <TodayNews {...today} />}
      </header>
      <ul class="home-games">
        {gameNames.map((name) => (
          <li key={name} data-game={name}>
            <Await of={name} load={() => loadGame(name)}>
              {(client) => <GameCard client={client} />}
            </Await>
          </li>
        ))}
      </ul>
      <a href={sitePath('replays')}>{t('home.openFile')}</a>
      <Credits />
    </div>
  );
}

function Credits(): VNode {
  const [credited, setCredited] = useState<string[]>([]);
  // A game's card says so if its texts do not arrive.
  useEffect(() => void Promise.allSettled(gameNames.map(loadTexts)).then(() => setCredited(gameNames)), []);
  // Several games may owe the same line.
  const lines = new Set(credited.flatMap((game) => textOf(game, 'credits').split('\n')));
  return <small class="muted">{[...lines].join(' ')}</small>;
}

function GameCard({ client }: { client: GameClient }): VNode {
  const { name: game, modes } = client.game;
  const [first = '', ...others] = Object.keys(modes);
  const options = useValue(chosenOptions)[game];
  // The big button is only one way into the first mode, which may also have a quick match or levels.
  const listed = waysInto(client, { game, mode: first }).length > 1 ? [first, ...others] : others;
  return (
    <>
      <Preview client={client} of={game} load={() => demoSource(client)} />
      <Waiting game={game} />
      <h2>{titleOf(game)}</h2>
      <p class="muted">{textOf(game, 'tagline')}</p>
      <div class="home-start">
        <a
          class="button primary"
          href={playPath({ game, mode: first, options })}
          aria-label={t('home.playGame', { game: titleOf(game) })}
        >
          <Play size={18} fill="currentColor" aria-hidden />
          {t('play')}
        </a>
        {rankedModes(client.game).length > 0 && (
          <a
            class="button icon"
            href={sitePath(`leaderboards/${game}`)}
            aria-label={t('leaderboard.of', { game: titleOf(game) })}
            title={t('leaderboard.title')}
          >
            <Trophy size={18} aria-hidden />
          </a>
        )}
      </div>
      <Options game={client.game} />
      <ul class="home-modes" aria-label={t('modes')}>
        {listed.map((mode) => (
          <ModeRow key={mode} client={client} kind={{ game, mode, options }} />
        ))}
      </ul>
    </>
  );
}

function Options(props: { game: Game }): VNode[] {
  const { name: game, options } = props.game;
  const chosen = chosenOptions.value[game];
  return Object.entries(options).map(([option, values]) => (
    <label key={option} class="home-option">
      <b>{optionNameOf(game, option)}</b>
      <select
        aria-label={optionNameOf(game, option)}
        value={optionsFrom(props.game, chosen ?? {})[option]}
        onChange={({ currentTarget: { value } }) => {
          chosenOptions.value = { ...chosenOptions.value, [game]: { ...chosen, [option]: value } };
        }}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {choiceNameOf(game, option, value)}
          </option>
        ))}
      </select>
    </label>
  ));
}

function ModeRow({ client, kind }: { client: GameClient; kind: RunKind }): VNode {
  const name = modeNameOf(kind);
  return (
    <li title={aboutMode(kind)}>
      <b>{name}</b>
      {waysInto(client, kind).map(([way, path]) => (
        <a key={way} class="button" href={path} aria-label={t('home.way', { mode: name, way })}>
          {way}
        </a>
      ))}
    </li>
  );
}

function waysInto({ game }: GameClient, kind: RunKind): [label: string, path: string][] {
  const levels = botLevelsOf(game);
  if (game.modes[kind.mode]?.againstBots && levels.length > 1)
    return levels.map((level) => [levelNameOf(game.name, level), playPath(kind, level)]);
  if (instantModes(game).includes(kind.mode)) return [[t('play'), playPath(kind)]];
  return [
    [t('lobby.titles.quick'), matchPath(kind)],
    [t('home.invite'), playPath(kind)],
  ];
}
