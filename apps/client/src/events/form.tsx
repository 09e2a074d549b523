import { t } from '@hoofbeat/kit/texts/texts.ts';
import { botLevelsOf, type Game } from '@hoofbeat/shared/engine/game.ts';
import { optionsOf } from '@hoofbeat/shared/engine/options.ts';
import { findLock, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { NewRoom } from '@hoofbeat/shared/protocol/api.ts';
import { eventKindOf, MAX_EVENT_MINUTES } from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { optionsFrom } from '../games/modes.ts';
import { choiceNameOf, levelNameOf, modeNameOf, optionNameOf, titleOf } from '../games/names.ts';
import { gameNames, loadGame } from '../games/registry.ts';
import { post } from '../site/api.ts';
import { ensurePlayer } from '../site/player.ts';
import { fetchProgress } from '../site/progress.ts';
import { Await } from '../site/states.tsx';
import { eventPath } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { MINUTES_IN, type Unit } from './clock.tsx';

const TRIES = ['1', '2', '3', '5', '10', '20', ''];
/** Sets the fields of a game's options apart from the form's own. */
const OPTION = 'option.';

export function EventForm(): VNode {
  const { route } = useLocation();
  const { submit, failure } = useAttempts();
  const [game, setGame] = useState(gameNames[0] ?? '');
  const [unit, setUnit] = useState<Unit>('minute');
  const [hasModes, setHasModes] = useState(false);

  async function create(fields: Record<string, string>): Promise<void> {
    const { title, mode, level, length, tries, programs } = fields;
    const options = Object.entries(fields).flatMap(([name, value]) =>
      name.startsWith(OPTION) ? [[name.slice(OPTION.length), value]] : [],
    );
    await ensurePlayer();
    const { id } = await post<NewRoom>('events', {
      title,
      game,
      mode,
      options: Object.fromEntries(options),
      level,
      minutes: Number(length) * MINUTES_IN[unit],
      tries: tries ? Number(tries) : undefined,
      programs: programs !== undefined,
    });
    route(eventPath(id));
  }

  return (
    <form class="card event-main event-form" onSubmit={submit(create)}>
      <h2>{t('events:form.heading')}</h2>
      <label class="event-wide">
        {t('events:form.title')}
        <input name="title" placeholder={t('events:form.example')} autocomplete="off" required />
      </label>
      <Choice label={t('events:form.game')} values={gameNames} nameOf={titleOf} onPick={setGame} />
      <Await key={game} of={game} load={() => loadChoices(game)}>
        {(choices) => <ModeFields {...choices} onShown={setHasModes} />}
      </Await>
      <label>
        {t('events:form.length')}
        <input
          name="length"
          type="number"
          min={1}
          max={MAX_EVENT_MINUTES / MINUTES_IN[unit]}
          defaultValue="10"
          required
        />
      </label>
      <Choice
        label={t('events:form.unit')}
        values={Object.keys(MINUTES_IN)}
        nameOf={(value) => t(`events:form.units.${value}`)}
        onPick={(value) => setUnit(value as Unit)}
      />
      <label class="event-wide event-check">
        <input type="checkbox" name="programs" />
        {t('events:form.programs')}
      </label>
      {failure}
      <button type="submit" class="button primary event-wide" disabled={!hasModes}>
        {t('events:form.action')}
      </button>
    </form>
  );
}

interface Choices {
  game: Game;
  progress: Progress;
}

/** A host may choose what they have unlocked, and all participants then play with it. */
async function loadChoices(name: string): Promise<Choices> {
  const { game } = await loadGame(name);
  return { game, progress: game.goals ? await fetchProgress(name).catch(() => ({})) : {} };
}

function ModeFields({ game, progress, onShown }: Choices & { onShown(isShown: boolean): void }): VNode {
  useLayoutEffect(() => {
    onShown(true);
    return () => onShown(false);
  }, []);
  const modes = Object.keys(game.modes);
  const [name, setName] = useState(modes[0] ?? '');
  const mode = game.modes[name];
  const kind = mode && eventKindOf(mode);
  const defaults = optionsFrom(game, {}, name);
  return (
    <>
      <Choice
        name="mode"
        label={t('events:form.mode')}
        values={modes}
        nameOf={(mode) => modeNameOf({ game: game.name, mode })}
        onPick={setName}
      />
      <p class="event-wide muted">{t(`events:form.${kind}`)}</p>
      {Object.entries(optionsOf(game, name)).map(([option, values]) => (
        <Choice
          key={`${name} ${option}`}
          name={OPTION + option}
          label={optionNameOf(game.name, option)}
          values={values.filter((value) => !findLock(game.goals ?? {}, progress, option, value))}
          first={defaults[option]}
          nameOf={(value) => choiceNameOf(game.name, option, value)}
        />
      ))}
      {mode?.againstBots && (
        <Choice
          name="level"
          label={t('room.levels')}
          values={botLevelsOf(game)}
          first={game.defaultBotLevel}
          nameOf={(level) => levelNameOf(game.name, level)}
        />
      )}
      {kind === 'score' && (
        <Choice
          name="tries"
          label={t('events:form.tries')}
          values={TRIES}
          first="3"
          nameOf={(tries) => tries || t('events:form.anyTries')}
        />
      )}
    </>
  );
}

interface ChoiceProps {
  name?: string;
  label: string;
  values: readonly string[];
  /** The one that is chosen at first. */
  first?: string;
  nameOf(value: string): string;
  onPick?(value: string): void;
}

function Choice({ name, label, values, first = values[0], nameOf, onPick }: ChoiceProps): VNode {
  const [chosen, setChosen] = useState(first);
  return (
    <label>
      {label}
      <select
        name={name}
        value={chosen}
        onChange={({ currentTarget: { value } }) => {
          setChosen(value);
          onPick?.(value);
        }}
      >
        {values.map((value) => (
          <option key={value} value={value}>
            {nameOf(value)}
          </option>
        ))}
      </select>
    </label>
  );
}
