import { type Synth, WAVES } from '@hoofbeat/kit/sound/bank.ts';
import { CLIP_DEFAULTS, SYNTH_DEFAULTS } from '@hoofbeat/kit/sound/defaults.ts';
import { context, speak } from '@hoofbeat/kit/sound/speaker.ts';
import { voiceOf } from '@hoofbeat/kit/sound/voices.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Play, X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Draft } from './draft.ts';
import { type ClipChanges, changeClip } from './edits.ts';
import { ToolButton } from './fields.tsx';
import { originOf } from './origin.ts';
import { attempt } from './requests.ts';
import { Slider } from './slider.tsx';

const PLAYBACK_FIELDS = [
  'volume',
  'delayMs',
  'pitchMin',
  'pitchMax',
  'bitDepth',
  'rateDivisor',
  'echoMs',
] as const;
const SYNTH_FIELDS = [
  'hz',
  'glide',
  'attackMs',
  'holdMs',
  'fadeMs',
  'grit',
  'flutterHz',
  'lowPassHz',
  'noteMs',
  'falloff',
] as const;

interface ClipPanelProps {
  draft: Draft;
  name: string;
  /** The binding under which it is listed. */
  trigger: string;
  remove(): void;
}

export function ClipPanel({ draft, name, trigger, remove }: ClipPanelProps): VNode {
  const clip = { ...CLIP_DEFAULTS, ...draft.bank.value.clips[name] };
  const origin = originOf(draft.bank.value, name);
  const change = (changes: ClipChanges): void => void draft.edit((bank) => changeClip(bank, name, changes));

  function hear(): void {
    const voice = voiceOf(draft.bank.value.clips[name] ?? {}, name, 1, Math.random);
    if (voice) speak(voice);
  }

  async function importFile(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    await context.decodeAudioData(await file.arrayBuffer()).catch(() => {
      throw new Error(t('workshop:unreadable', { name: file.name }));
    });
    const source = { name: file.name, date: new Date(file.lastModified).toISOString().slice(0, 10) };
    change({ file: await draft.upload(name, file), source });
    hear();
  }

  return (
    <fieldset class="workshop-clip" aria-label={name}>
      <header>
        <ToolButton Icon={Play} label={t('workshop:hear', { name })} onPress={hear} />
        <code>{name}</code>
        <label>
          <input
            type="checkbox"
            checked={clip.muted}
            onChange={({ currentTarget }) => change({ muted: currentTarget.checked })}
          />
          {t('workshop:muted')}
        </label>
        <ToolButton Icon={X} label={t('workshop:remove', { name })} onPress={remove} />
      </header>
      {origin !== trigger && <p class="workshop-origin">{t('workshop:origin', { origin })}</p>}
      {!clip.file && !clip.synth && <p class="muted">{t('workshop:empty')}</p>}
      {PLAYBACK_FIELDS.map((field) => (
        <Slider
          key={field}
          field={field}
          value={clip[field]}
          set={(value) => change({ [field]: value })}
          hear={hear}
        />
      ))}
      {!clip.file && (
        <SynthPanel
          synth={{ ...SYNTH_DEFAULTS, ...clip.synth }}
          change={(synth) => change({ synth })}
          hear={hear}
        />
      )}
      <label class="workshop-drop">
        {clip.file ?? t('workshop:import')}
        <input
          type="file"
          accept=".ogg,.wav,.mp3"
          onChange={({ currentTarget }) => attempt(() => importFile(currentTarget))}
        />
      </label>
      {clip.source && <p class="muted">{t('workshop:source', clip.source)}</p>}
      {clip.file && (
        <button type="button" class="workshop-link" onClick={() => change({ file: null, source: null })}>
          {t('workshop:useSynth')}
        </button>
      )}
    </fieldset>
  );
}

interface SynthPanelProps {
  synth: Synth;
  change(changes: Partial<Synth>): void;
  hear(): void;
}

function SynthPanel({ synth, change, hear }: SynthPanelProps): VNode {
  return (
    <details>
      <summary>{t('workshop:synth')}</summary>
      <select
        aria-label={t('workshop:fields.wave')}
        value={synth.wave}
        onChange={({ currentTarget }) => {
          change({ wave: WAVES[currentTarget.selectedIndex] });
          hear();
        }}
      >
        {WAVES.map((wave) => (
          <option key={wave}>{wave}</option>
        ))}
      </select>
      {SYNTH_FIELDS.map((field) => (
        <Slider
          key={field}
          field={field}
          value={synth[field]}
          set={(value) => change({ [field]: value })}
          hear={hear}
        />
      ))}
      {synth.notes.map((note, index) => (
        <Slider
          key={index}
          field="note"
          label={t('workshop:fields.note', { number: index + 1 })}
          value={note}
          set={(value) => change({ notes: synth.notes.with(index, value) })}
          hear={hear}
        />
      ))}
    </details>
  );
}
