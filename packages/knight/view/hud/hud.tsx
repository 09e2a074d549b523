import { t, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Scene } from '../../rules/scene.ts';
import { isTodaysCampaign } from '../first-version.ts';
import type { KnightFeed } from '../view.ts';
import { enemyName } from './cards.ts';
import { deferredFeed } from './deferred-feed.ts';
import { Hearts } from './hearts.tsx';
import { Icon } from './icon.tsx';
import { Portrait } from './portrait.tsx';
import './hud.css';

/** The strip above the board. Each part follows the scene by itself, so that a beat renders little. */
export function Hud(props: { feed: KnightFeed }): VNode {
  const feed = useMemo(() => deferredFeed(props.feed), [props.feed]);
  return (
    <div class="knight-hud">
      <Hearts feed={feed} />
      <Wave feed={feed} />
      <Purse feed={feed} />
      <Score feed={feed} />
    </div>
  );
}

function Meter({ filled, size }: { filled: number; size: number }): VNode {
  return <div class="knight-meter" style={{ '--share': Math.min(1, filled / size) }} />;
}

function Wave({ feed }: { feed: KnightFeed }): VNode {
  const { chunk, beat, boss } = useScene(feed, ({ chunk, beat, boss, card }) => ({
    // On the stage card, the spike is over.
    chunk: card ? { ...chunk, kind: 'opener', beat: chunk.lengthBeats } : chunk,
    beat: beat.count,
    boss: boss && { id: boss.id, hp: boss.hp, maxHp: boss.maxHp },
  }));
  if (boss)
    return (
      <div
        class="gauge boss"
        data-chunk="spike"
        role="img"
        aria-label={t('knight:hud.boss', { ...boss, name: enemyName(boss.id) })}
      >
        <span>
          <Portrait id={boss.id} />
          {boss.hp}/{boss.maxHp}
        </span>
        <Meter filled={boss.hp} size={boss.maxHp} />
      </div>
    );
  return (
    <div class="gauge" data-chunk={chunk.kind}>
      <span>
        <i key={beat} class="beat-light" />
        {t(chunk.kind === 'spike' ? 'knight:hud.spike' : 'knight:hud.wave', { number: chunk.number })}
      </span>
      <Meter filled={chunk.beat} size={chunk.lengthBeats} />
    </div>
  );
}

function Purse({ feed }: { feed: KnightFeed }): VNode | null {
  const { tray, campaign } = useScene(feed, ({ tray, campaign }) => ({ tray, campaign }));
  if (campaign)
    return (
      <div class="gauge purse">
        <span>
          {t(campaign.stage > campaign.stages ? 'knight:banners.stage' : 'knight:hud.stage', { ...campaign })}
        </span>
        <b>
          <Icon name="coin" />
          <span role="img" aria-label={t('knight:hud.gold', { ...campaign })}>
            {campaign.gold}
          </span>
          <Icon name="gift" />
          <span role="img" aria-label={t('knight:hud.drops', { ...campaign })}>
            {campaign.dropsLeft}
          </span>
        </b>
      </div>
    );
  return (
    tray && (
      <div class="gauge tray">
        <span>
          <Icon name="gift" />
          <span role="img" aria-label={t('knight:hud.tray', tray)}>
            {tray.filled}/{tray.size}
          </span>
        </span>
        <Meter {...tray} />
      </div>
    )
  );
}

const readScore = (scene: Scene) => ({
  score: scene.score,
  combo: scene.card ? 0 : scene.combo.count,
  // In the campaign a Coin triples only the gold.
  rich: scene.coinBeats > 0 && !isTodaysCampaign(scene),
});

function Score({ feed }: { feed: KnightFeed }): VNode {
  const { score, combo, rich } = useScene(feed, readScore);
  return (
    <div class="stat knight-score" data-rich={rich}>
      <span>
        {t(rich ? 'knight:hud.tripled' : combo > 1 ? 'knight:hud.combo' : 'knight:hud.score', { combo })}
      </span>
      <b key={score}>{score}</b>
    </div>
  );
}
