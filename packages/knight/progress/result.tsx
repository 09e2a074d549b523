import { t } from 'hoofbeat/view';
import type { VNode } from 'preact';
import type { ItemId } from '../rules/item-ids.ts';
import type { Scene, Summary } from '../rules/scene.ts';
import { boardOf, type GameScene } from '../rules/versus/scene.ts';
import { isTodaysCampaign } from '../view/first-version.ts';
import { enemyName, itemName, knightName } from '../view/hud/cards.ts';
import { Icon } from '../view/hud/icon.tsx';
import { Portrait } from '../view/hud/portrait.tsx';
import { text } from './texts.ts';
import './result.css';

/** With the rest summed up in one more row. */
const NAMED_CAPTORS = 4;

const figure = (value: number): string => t('number', { value });

export function Result(props: { scene: GameScene; seat: number }): VNode {
  const scene = boardOf(props.scene, props.seat);
  const { timeMs, campaign, chunk, summary } = scene;
  const seconds = Math.floor(timeMs / 1000);
  return (
    <>
      <div class="knight-result">
        <div class="knight-facts">
          <Fact
            name={text('time')}
          >{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</Fact>
          <Fact name={text(campaign ? 'stage' : 'wave')}>{figure(campaign?.stage ?? chunk.number)}</Fact>
          {summary.endedBy && <EndedBy id={summary.endedBy} />}
        </div>
        {isTodaysCampaign(scene) && scene.score > 0 && <ScoreParts parts={summary.score} />}
      </div>
      <Captures scene={scene} />
    </>
  );
}

const Fact = ({ name, children }: { name: string; children: string }): VNode => (
  <div class="stat">
    <span>{name}</span>
    <b>{children}</b>
  </div>
);

const EndedBy = ({ id }: { id: NonNullable<Summary['endedBy']> }): VNode => (
  <div class="stat knight-ended-by">
    <span>{text('endedBy')}</span>
    <div>
      {id === 'skull' ? <Icon name="skull" /> : <Portrait id={id} />}
      {id === 'skull' ? t('knight-cards:glossary.skull.name') : enemyName(id)}
    </div>
  </div>
);

function ScoreParts({ parts }: { parts: Summary['score'] }): VNode {
  return (
    <table class="knight-tally">
      <caption>{t('knight:hud.score')}</caption>
      <tbody>
        {Object.entries(parts)
          .filter(([, points]) => points > 0)
          .map(([part, points]) => (
            <tr key={part}>
              <th scope="row">{text(`score.${part}`)}</th>
              <td>{figure(points)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function Captures({ scene }: { scene: Scene }): VNode | null {
  const knight = scene.campaign?.knight ?? 'squire';
  const captors = Object.entries(scene.summary.captures)
    .sort(([, a], [, b]) => b - a)
    .map(([id, count]) =>
      id === 'knight'
        ? {
            count,
            icon: <Portrait id={knight} />,
            name: scene.campaign ? knightName(knight) : text('yourKnight'),
          }
        : { count, icon: <Icon name={id as ItemId} />, name: itemName(id as ItemId) },
    );
  const rest = captors.slice(NAMED_CAPTORS).reduce((sum, { count }) => sum + count, 0);
  const rows = [
    ...captors.slice(0, NAMED_CAPTORS),
    ...(rest ? [{ count: rest, icon: <span class="sprite" />, name: text('rest') }] : []),
  ];
  if (rows.length === 0) return null;
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <table class="knight-tally">
      <caption>{text('captures')}</caption>
      <tbody>
        {rows.map(({ name, icon, count }) => (
          <tr key={name} style={{ '--share': `${(100 * count) / most}%` }}>
            <th scope="row">
              {icon}
              {name}
            </th>
            <td>{figure(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
