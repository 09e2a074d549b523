import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { Fragment, type VNode } from 'preact';
import type { GameClient } from '../games/client.ts';
import { instantModes, measureFor, scoredModes } from '../games/modes.ts';
import { modeNameOf, titleOf } from '../games/names.ts';
import { describeEnding } from '../play/ending.ts';
import { ReportButton } from '../report/button.tsx';
import { ModeratorPick } from '../site/moderation.tsx';
import { leaderboardPath, playerPath, playPath, sitePath } from '../site/urls.ts';
import { namesOf, type Recording } from './recording.ts';
import { formatLength } from './time.ts';

const KEYS = {
  play: ['Space'],
  skip: ['←', '→', 'J', 'L'],
  step: [',', '.'],
  marks: ['Shift', '←', '→'],
  speed: ['-', '+'],
  tenths: ['0', '9'],
  clip: ['I', 'O'],
  takeOver: ['T'],
};

/** Who played what, when, and how it ended. */
export function About({ recording, ownSeat }: { recording: Recording; ownSeat: number | null }): VNode {
  const { client, replay, run } = recording;
  const { header } = replay;
  // A file has the rules' own result, which knows nothing of who left or what was called off.
  const result = run ?? replay.result;
  const names = namesOf(recording);
  const hasPlaces = names.length > 1 && result.ending !== 'called-off';
  const rows = result.places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  const measure = measureFor(client.game, header);
  const mode = modeNameOf(header);
  const program = run?.seats[0]?.player?.program;
  const others = run?.seats.flatMap(({ player }, seat) =>
    player && seat !== ownSeat ? { player: player.id, name: names[seat] ?? null, run: run.id } : [],
  );
  return (
    <>
      <h1>{titleOf(header.game)}</h1>
      <p class="muted">
        {run ? t('replay:about', { mode, date: new Date(run.endedAt) }) : t('replay:fromFile', { mode })}
      </p>
      <div class="card replay-result">
        <dl>
          {rows.map(({ place, seat }) => {
            const name = names[seat];
            const player = run?.seats[seat]?.player;
            return (
              <Fragment key={seat}>
                <dt>
                  {hasPlaces && <span class="replay-place muted">{place}</span>}
                  <bdi>{player ? <a href={playerPath(player.id)}>{name}</a> : name}</bdi>
                  {player && (
                    <ModeratorPick
                      player={player.id}
                      name={player.name}
                      run={run.countsAs === 'scored' ? run.id : undefined}
                    />
                  )}
                </dt>
                <dd>{formatScore(measure, result.scores[seat])}</dd>
              </Fragment>
            );
          })}
        </dl>
        <p class="muted">
          {formatLength(measure, result.durationMs)} ·{' '}
          {describeEnding(header.game, result, (seat) => names[seat])}
        </p>
        <p class="replay-links">
          {instantModes(client.game).includes(header.mode) && <a href={playPath(header)}>{t('play')}</a>}
          {run && scoredModes(client.game).includes(header.mode) && (
            <a href={leaderboardPath({ ...header, program }, { version: header.version })}>
              {t('leaderboard.title')}
            </a>
          )}
          <a href={sitePath('replays')}>{t('replay:open.title')}</a>
        </p>
        <ReportButton targets={others ?? []} />
      </div>
    </>
  );
}

export function KeyHelp({ client, measure }: { client: GameClient; measure: Measure }): VNode {
  const { skip, step, ...common } = KEYS;
  const shown = measure.untimed ? { ...common, stepMove: ['←', '→'], skipMoves: ['J', 'L'] } : KEYS;
  const actions = Object.entries<string[]>(shown).filter(
    ([action]) => action !== 'clip' || client.surface.isPicture,
  );
  return (
    <details class="replay-keys muted with-keys">
      <summary>{t('replay:keys.title')}</summary>
      <dl>
        {actions.map(([action, keys]) => (
          <Fragment key={action}>
            <dt>{t(`replay:keys.${action}`)}</dt>
            <dd>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
