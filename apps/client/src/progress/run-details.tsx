import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import type { ProgressParts } from '@hoofbeat/kit/board/progress-parts.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Game } from '@hoofbeat/shared/engine/game.ts';
import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import { type Goal, isMet, nearestGoal, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { Leaderboard, PlayerKind } from '@hoofbeat/shared/protocol/api.ts';
import { LockOpen, Star, Target } from 'lucide-preact';
import type { VNode } from 'preact';
import { get } from '../site/api.ts';
import { fetchProgress } from '../site/progress.ts';
import { chooserPath, leaderboardRoute } from '../site/urls.ts';
import { BoardRows } from './board-rows.tsx';
import { GoalLine, goalTextOf, rewardOf } from './goal.tsx';
import { loadProgressParts } from './parts.ts';
import './run-details.css';

const TOP_ROWS = 3;

export interface EndedRun extends PlayerKind {
  game: Game;
  feed: Feed;
  result: Result;
  isSaved: boolean;
  isOnBoard: boolean;
  /** The player's, as the run began. Unknown for a run that had ended before the page came. */
  progressBefore: Promise<Progress | undefined> | undefined;
}

/** What there is to read after a run. A part that cannot be fetched is left out. */
export async function loadRunDetails(run: EndedRun): Promise<(() => VNode) | undefined> {
  const { game, feed, isSaved, isOnBoard, program } = run;
  const { header, seat } = feed.source;
  const route = leaderboardRoute({ ...header, program }, { version: header.version, limit: TOP_ROWS });
  const [parts, before, progress, board] = await Promise.all([
    loadProgressParts(game.name),
    run.progressBefore,
    isSaved && seat !== null && game.goals && !header.draws
      ? fetchProgress(game.name).catch(() => undefined)
      : undefined,
    isSaved && isOnBoard ? get<Leaderboard>(route).catch(() => undefined) : undefined,
  ]);
  const rows = board?.total ? board : undefined;
  const hasGoals =
    progress && Object.values(game.goals ?? {}).some((goal) => !isMet(goal, before ?? progress));
  if (!parts.Result && !hasGoals && !rows) return undefined;
  return () => (
    <RunDetails
      {...run}
      parts={parts}
      before={before}
      progress={hasGoals ? progress : undefined}
      board={rows}
    />
  );
}

interface Fetched {
  parts: ProgressParts;
  before?: Progress;
  progress?: Progress;
  board?: Leaderboard;
}

function RunDetails({ game, feed, result, parts, before, progress, board }: EndedRun & Fetched): VNode {
  const { header, seat } = feed.source;
  return (
    <section class="run-details" aria-label={t('progress:details')}>
      {progress && <Goals game={game} header={header} before={before ?? progress} progress={progress} />}
      {parts.Result && (
        <parts.Result scene={feed.frame.scene} result={result} header={header} seat={seat ?? 0} />
      )}
      {board && <BoardRows board={board} />}
    </section>
  );
}

function Goals(props: { game: Game; header: Header; before: Progress; progress: Progress }): VNode {
  const { game, header, before, progress } = props;
  const { name, goals = {} } = game;
  const met = Object.entries(goals).filter(([, goal]) => isMet(goal, progress) && !isMet(goal, before));
  const next = nearestGoal(goals, progress);
  const reward = next && rewardOf(name, goals[next] as Goal);
  return (
    <ul class="run-goals">
      {met.map(([id, goal]) => (
        <li key={id} data-met>
          {goal.unlocks ? <LockOpen size={20} aria-hidden /> : <Star size={20} aria-hidden />}
          <b>
            {goal.unlocks ? (
              <a href={pathToTry(game, header, goal.unlocks)}>
                {t('progress:unlocked', { reward: rewardOf(name, goal) })}
              </a>
            ) : (
              t('progress:met')
            )}
          </b>
          <span>{goalTextOf(game, id)}</span>
        </li>
      ))}
      {next && (
        <li>
          <Target size={20} aria-hidden />
          <b>{reward ? t('progress:nextUnlock', { reward }) : t('progress:next')}</b>
          <GoalLine game={game} id={next} progress={progress} />
        </li>
      )}
    </ul>
  );
}

/** A run of one mode may unlock a choice of another. */
function pathToTry({ name, modes }: Game, header: Header, unlocks: Record<string, string>): string {
  const offers = (mode: string): boolean =>
    Object.keys(unlocks).some((option) => modes[mode]?.options?.[option]);
  const mode = [header.mode, ...Object.keys(modes)].find(offers) ?? header.mode;
  return chooserPath({ game: name, mode, options: { ...header.options, ...unlocks } });
}
