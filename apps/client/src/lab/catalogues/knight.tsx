import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { knight } from '@hoofbeat/shared/games/knight/game.ts';
import { ITEMS } from '@hoofbeat/shared/games/knight/items/catalog.ts';
import { ITEM_IDS, type ItemId } from '@hoofbeat/shared/games/knight/items/ids.ts';
import { rehearse } from '@hoofbeat/shared/games/knight/scenarios/rehearsal.ts';
import { scenarioOf } from '@hoofbeat/shared/games/knight/scenarios/scenarios.ts';
import { cardText, itemName, itemText, plainText } from '../../games/knight/hud/cards.ts';
import { Icon } from '../../games/knight/hud/icon.tsx';
import { ItemCard } from '../../games/knight/hud/item-card.tsx';
import type { Exhibit } from '../catalogue.ts';
import './knight.css';

const { header } = seededRun(knight, 'endless', 1);

function exhibitOf(id: ItemId): Exhibit {
  const scenario = scenarioOf(id);
  return {
    id,
    name: itemName(id),
    text: plainText(itemText(id)),
    family: cardText(`families.${ITEMS[id].family}`),
    tags: ITEMS[id].tags.map((tag) => cardText(`tags.${tag}`)),
    icon: <Icon name={id} />,
    card: <ItemCard id={id} />,
    triggerMs: scenario.triggerMs,
    lengthMs: scenario.triggerMs + scenario.afterMs,
    stage() {
      const { state, playTo } = rehearse(scenario);
      return {
        header,
        playTo: (takeMs) => ({
          cues: playTo(takeMs),
          scene: knight.rules.scene(state),
          timeMs: state.timeMs,
        }),
      };
    },
    owns: (cue) => 'item' in cue && cue.item === id,
  };
}

export default function catalogue(): Exhibit[] {
  return ITEM_IDS.map(exhibitOf);
}
