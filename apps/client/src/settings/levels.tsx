import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { systemReducesMotion } from '@hoofbeat/kit/settings/reduced-motion.ts';
import { settings } from '@hoofbeat/kit/settings/settings.ts';
import { openSounds } from '@hoofbeat/kit/sound/sounds.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { loadBank } from '../games/banks.ts';

type Name = keyof typeof settings;
type NameOf<Value> = { [Each in Name]: (typeof settings)[Each]['value'] extends Value ? Each : never }[Name];

const sampleMusic = (): void =>
  void import('@hoofbeat/kit/sound/music/music-player.ts').then(
    ({ playSample }) => playSample(),
    console.warn,
  );

/** A volume that is changed plays one of `game`'s sounds. */
export function SoundSettings({ game = '' }: { game: string | undefined }): VNode {
  const sounds = useMemo(() => openSounds(loadBank(game)), [game]);
  useLayoutEffect(() => sounds.close, [sounds]);
  const sample = (): void => sounds.play({ kind: 'go' });
  const isMuted = useValue(settings.muted);
  return (
    <section class="card">
      <h2>{t('settings:sound')}</h2>
      <Slider name="volume" disabled={isMuted} onSet={sample} />
      <Slider name="effectsVolume" disabled={isMuted} onSet={sample} />
      <Slider name="musicVolume" disabled={isMuted} onSet={sampleMusic} />
      <Switch name="muted" />
    </section>
  );
}

export function LookSettings({ children }: { children?: ComponentChildren }): VNode {
  const hasNoEffects = useValue(settings.effectStrength) === 0;
  return (
    <section class="card">
      <h2>{t('settings:look')}</h2>
      <Slider name="effectStrength" />
      <Slider name="shake" disabled={hasNoEffects || systemReducesMotion()} />
      {systemReducesMotion() && <p class="muted">{t('settings:reducedMotion')}</p>}
      <Switch name="safePalette" />
      {children}
    </section>
  );
}

function Slider({
  name,
  disabled,
  onSet,
}: {
  name: NameOf<number>;
  disabled?: boolean;
  onSet?(): void;
}): VNode {
  const level = useValue(settings[name]);
  const shown = t('settings:percent', { level });
  return (
    <label class="setting-slider">
      <span>{t(`settings:names.${name}`)}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={level}
        disabled={disabled}
        aria-valuetext={shown}
        onInput={({ currentTarget }) => {
          settings[name].value = currentTarget.valueAsNumber;
        }}
        onChange={onSet}
      />
      <b aria-hidden>{shown}</b>
    </label>
  );
}

function Switch({ name }: { name: NameOf<boolean> }): VNode {
  return (
    <label class="setting-switch">
      <span>{t(`settings:names.${name}`)}</span>
      <input
        type="checkbox"
        checked={useValue(settings[name])}
        onChange={({ currentTarget }) => {
          settings[name].value = currentTarget.checked;
        }}
      />
    </label>
  );
}
