import { reducesMotion, t, useFrames, useScene } from 'hoofbeat/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Cue } from '../../rules/cues.ts';
import type { ItemId } from '../../rules/item-ids.ts';
import type { Square } from '../../rules/squares.ts';
import { isTodaysCampaign } from '../first-version.ts';
import { centreOf, SIZE } from '../layout.ts';
import type { KnightFeed } from '../view.ts';
import { itemName } from './cards.ts';
import { deferredFeed } from './deferred-feed.ts';
import { Icon } from './icon.tsx';
import { ItemCard } from './item-card.tsx';
import './build.css';

const FLIGHT_MS = 750;
const PULSE_MS = 320;
const pulse = (): PropertyIndexedKeyframes =>
  reducesMotion() ? { opacity: [0.4, 1] } : { scale: [1.55, 1] };

/**
 * The items owned, with their counters, and the card of the one chosen or else the newest. Each slot follows
 * the scene by itself, so that a counter's tick renders no other.
 */
export function Build(props: { feed: KnightFeed }): VNode {
  const feed = useMemo(() => deferredFeed(props.feed), [props.feed]);
  const items = useScene(feed, (scene) => scene.items.map(({ id }) => id));
  const [chosen, choose] = useState<ItemId>();
  const list = useRef<HTMLUListElement>(null);
  /** The pickups whose slots are not rendered yet. */
  const arriving = useRef<(Cue & { kind: 'pickup' })[]>([]);
  /** When each icon's last pulse ends. Until then another firing is part of it. */
  const pulsing = useRef(new Map<ItemId, number>());
  const iconOf = (id: ItemId): Element | null | undefined =>
    list.current?.children[items.indexOf(id)]?.querySelector('.sprite');

  useFrames(feed, ({ cues, timeMs, jumped }) => {
    if (jumped) pulsing.current.clear();
    for (const cue of cues) {
      if (cue.kind === 'pickup') {
        arriving.current.push(cue);
        choose(undefined);
      }
      if (cue.kind !== 'fired' || !cue.item || cue.showMs < (pulsing.current.get(cue.item) ?? 0)) continue;
      pulsing.current.set(cue.item, cue.showMs + PULSE_MS);
      iconOf(cue.item)?.animate(pulse(), {
        delay: Math.max(0, cue.showMs - timeMs),
        duration: PULSE_MS,
        easing: 'ease-out',
      });
    }
  });
  useLayoutEffect(() => {
    for (const { gained, square, showMs, atMs } of arriving.current.splice(0)) {
      const icon = iconOf(gained);
      if (icon) flyIn(icon, square, showMs - atMs);
    }
  });

  const { scene } = feed.frame;
  const slots = isTodaysCampaign(scene) ? scene.campaign?.slots : undefined;
  const shown = items.find((id) => id === chosen) ?? items.at(-1);
  return (
    <section class="build" data-crowded={items.length > 18}>
      <header>
        <h2>
          {t('knight:build.title')}
          {slots !== undefined && (
            <small data-excess={items.length > slots}>
              {' '}
              {items.length}/{slots}
            </small>
          )}
        </h2>
        <Damage feed={feed} />
      </header>
      {items.length === 0 && (
        <p class="muted">{t(`knight:build.${scene.tray ? 'empty' : 'emptyCampaign'}`)}</p>
      )}
      <ul ref={list}>
        {items.map((id, index) => (
          <Slot key={id} feed={feed} id={id} index={index} isShown={id === shown} choose={choose} />
        ))}
      </ul>
      {shown && <ItemCard id={shown} scene={scene} />}
    </section>
  );
}

function Damage({ feed }: { feed: KnightFeed }): VNode {
  const damage = useScene(feed, (scene) => scene.damage);
  return (
    <span>
      <Icon name="sword" />
      {t('knight:build.damage', { damage })}
    </span>
  );
}

interface SlotProps {
  feed: KnightFeed;
  id: ItemId;
  index: number;
  isShown: boolean;
  choose(id: ItemId): void;
}

function Slot({ feed, id, index, isShown, choose }: SlotProps): VNode {
  const spent = useScene(feed, ({ items }) => items[index]?.spent);
  const { counter, bonus } = feed.frame.scene.items[index] ?? {};
  return (
    <li>
      <button
        type="button"
        class="slot"
        data-item={id}
        data-spent={spent}
        aria-pressed={isShown}
        onClick={() => choose(id)}
        onPointerEnter={() => choose(id)}
      >
        <Icon name={id} />
        <span class="visually-hidden">{itemName(id)}</span>
        {counter && <Count feed={feed} index={index} unit={counter.unit} />}
        {bonus !== null && <Bonus feed={feed} index={index} />}
      </button>
    </li>
  );
}

function Count({ feed, index, unit }: Pick<SlotProps, 'feed' | 'index'> & { unit: string }): VNode {
  const text = useScene(
    feed,
    ({ items }) => `${items[index]?.counter?.count}/${items[index]?.counter?.threshold}`,
  );
  return <small data-unit={unit}>{text}</small>;
}

function Bonus({ feed, index }: Pick<SlotProps, 'feed' | 'index'>): VNode | null {
  const bonus = useScene(feed, ({ items }) => items[index]?.bonus ?? 0);
  return bonus > 0 ? <small data-unit="bonus">+{bonus}</small> : null;
}

/** Brings a slot's icon from the square where it was collected, and pulses it. */
function flyIn(icon: Element, square: Square | null, delay: number): void {
  const screen = icon.closest('.board')?.querySelector('.screen')?.getBoundingClientRect();
  if (!screen || square === null || reducesMotion()) {
    icon.animate(pulse(), PULSE_MS);
    return;
  }
  const slot = icon.getBoundingClientRect();
  const scale = screen.width / SIZE.width;
  const { x, y } = centreOf(square);
  const left = screen.left + x * scale - (slot.left + slot.width / 2);
  const top = screen.top + y * scale - (slot.top + slot.height / 2);
  const size = (24 * scale) / slot.width;
  icon.animate(
    [
      { translate: `${left}px ${top}px`, scale: size, opacity: 0, easing: 'ease-out' },
      {
        translate: `${left}px ${top - 22 * scale}px`,
        scale: size * 1.4,
        opacity: 1,
        offset: 0.3,
        easing: 'ease-in',
      },
      { translate: '0 0', scale: 1.6, offset: 0.8, easing: 'ease-out' },
      { translate: '0 0', scale: 1 },
    ],
    { delay, duration: FLIGHT_MS, fill: 'backwards' },
  );
}
