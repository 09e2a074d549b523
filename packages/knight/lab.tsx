import type { Exhibit } from 'hoofbeat/view';
import knight from './game.ts';
import { ITEMS } from './items/catalog.ts';
import { ITEM_IDS, type ItemId } from './rules/item-ids.ts';
import { rehearse } from './scenes/rehearsal.ts';
import { scenarioOf } from './scenes/scenarios.ts';
import { cardText, itemName, itemText, plainText } from './view/hud/cards.ts';
import { Icon } from './view/hud/icon.tsx';
import { ItemCard } from './view/hud/item-card.tsx';
import './lab.css';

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
    start() {
      const { state, playTo } = rehearse(scenario);
      return {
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
