import { Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { demoSource } from '../board/demo-source.ts';
import { Screen, useFeed } from '../board/screen.tsx';
import type { Source } from '../board/source.ts';
import type { GameClient } from '../games/client.ts';
import { instantModes, modeNameOf, titleOf } from '../games/kind-tabs.tsx';
import { gameNames, loadGame } from '../games/registry.ts';
import { t } from '../i18n/texts.ts';
import { Await, useTitle } from '../site/states.tsx';
import { playPath, sitePath } from '../site/urls.ts';
import './home.css';

export default function HomePage(): VNode {
  useTitle();
  return (
    <div class="home">
      <header>
        <h1>{t('home.title')}</h1>
        <p class="muted">{t('home.text')}</p>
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
    </div>
  );
}

function GameCard({ client }: { client: GameClient }): VNode {
  const { name: game } = client.game;
  const [first = '', ...others] = instantModes(client.game);
  return (
    <>
      <div class="home-demo" style={{ '--aspect': client.size.width / client.size.height }}>
        <Await of={game} load={() => demoSource(client)}>
          {(source) => <Demo client={client} source={source} />}
        </Await>
      </div>
      <h2>{titleOf(game)}</h2>
      <p class="muted">{t(`${game}:tagline`)}</p>
      <div class="home-start">
        <a
          class="button primary"
          href={playPath({ game, mode: first })}
          aria-label={t('home.playGame', { game: titleOf(game) })}
        >
          <Play size={18} fill="currentColor" aria-hidden />
          {t('play')}
        </a>
      </div>
      <div class="home-more">
        {others.map((mode) => (
          <a
            key={mode}
            class="button"
            href={playPath({ game, mode })}
            title={t(`${game}:modes.${mode}.about`)}
          >
            {modeNameOf({ game, mode })}
          </a>
        ))}
        <a
          class="button icon"
          href={sitePath(`leaderboards/${game}`)}
          aria-label={t('leaderboard.of', { game: titleOf(game) })}
          title={t('leaderboard.title')}
        >
          <Trophy size={18} aria-hidden />
        </a>
      </div>
    </>
  );
}

function Demo({ client, source }: { client: GameClient; source: Source }): VNode {
  return <Screen client={client} feed={useFeed(source)} />;
}
