import { type Exhibit, t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { boardRules } from './game.ts';
import { ITEMS } from './items/catalog.ts';
import { describeChanges } from './progress/changes.ts';
import { text as progressText } from './progress/texts.ts';
import { KNIGHTS } from './rules/campaign/knights.ts';
import type { Cue } from './rules/cues.ts';
import { isBoss, KNIGHT_IDS, type KnightId } from './rules/ids.ts';
import { ITEM_IDS, type ItemId } from './rules/item-ids.ts';
import { CAST_IDS, type CastId } from './scenes/cast.ts';
import { startScenario } from './scenes/playback.ts';
import { scenarioOf } from './scenes/scenarios.ts';
import {
  cardText,
  enemyName,
  enemyText,
  itemName,
  itemText,
  knightName,
  plainText,
} from './view/hud/cards.ts';
import { Icon } from './view/hud/icon.tsx';
import { ItemCard } from './view/hud/item-card.tsx';
import { Portrait } from './view/hud/portrait.tsx';
import './lab.css';

function sceneOf(id: ItemId | CastId): Pick<Exhibit, 'id' | 'triggerMs' | 'lengthMs' | 'start'> {
  const scenario = scenarioOf(id);
  return {
    id,
    triggerMs: scenario.triggerMs,
    lengthMs: scenario.triggerMs + scenario.afterMs,
    start() {
      const { state, playTo } = startScenario(scenario);
      return {
        playTo: (takeMs) => ({
          cues: playTo(takeMs),
          scene: boardRules.scene(state),
          timeMs: state.timeMs,
        }),
      };
    },
  };
}

/** The cards of the other items that take part in a scene. */
function Supporting({ ids }: { ids: ItemId[] }): VNode | null {
  if (ids.length === 0) return null;
  return (
    <section class="lab-supporting" aria-label={t('knight:cast.supporting')}>
      <p class="muted" aria-hidden="true">
        {t('knight:cast.supporting')}
      </p>
      {ids.map((id) => (
        <ItemCard key={id} id={id} />
      ))}
    </section>
  );
}

const itemExhibit = (id: ItemId): Exhibit => ({
  ...sceneOf(id),
  name: itemName(id),
  text: plainText(itemText(id)),
  family: cardText(`families.${ITEMS[id].family}`),
  tags: ITEMS[id].tags.map((tag) => cardText(`tags.${tag}`)),
  icon: <Icon name={id} />,
  card: (
    <>
      <ItemCard id={id} />
      <Supporting ids={scenarioOf(id).owns.filter((other) => other !== id)} />
    </>
  ),
  owns: (cue) => 'item' in cue && cue.item === id,
});

const isKnight = (id: CastId): id is KnightId => KNIGHT_IDS.some((known) => known === id);

function isAbout(id: CastId, cue: Cue): boolean {
  if (isKnight(id)) return cue.kind === 'hop' || cue.kind === 'trample';
  if (cue.kind === 'split') return id === 'splitter';
  if (cue.kind === 'cornered') return id === 'king';
  return cue.kind === 'boss' ? cue.boss === id : 'piece' in cue && cue.piece.enemy === id;
}

const knightText = (id: KnightId): string =>
  [
    ...describeChanges(KNIGHTS[id].changes).map(({ key, amount }) => progressText(key, { amount })),
    progressText('startsWith', { item: itemName(KNIGHTS[id].item) }),
  ].join(' · ');

function castExhibit(id: CastId): Exhibit {
  const [name, text] = isKnight(id) ? [knightName(id), knightText(id)] : [enemyName(id), enemyText(id)];
  const family = t(`knight:cast.${isKnight(id) ? 'knights' : isBoss(id) ? 'bosses' : 'enemies'}`);
  return {
    ...sceneOf(id),
    name,
    text,
    family,
    tags: [family],
    icon: <Portrait id={id} />,
    card: (
      <>
        <article class="item-card">
          <Portrait id={id} />
          <h2>{name}</h2>
          <p>{text}</p>
        </article>
        <Supporting ids={isKnight(id) ? [KNIGHTS[id].item] : []} />
      </>
    ),
    owns: (cue) => isAbout(id, cue as Cue),
  };
}

export default function catalogue(): Exhibit[] {
  return [...ITEM_IDS.map(itemExhibit), ...CAST_IDS.map(castExhibit)];
}
