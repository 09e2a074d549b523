import type { Refusal } from 'hoofbeat/rules';
import type { Input } from 'hoofbeat/view';
import { seatName, t, useFrames, useScene } from 'hoofbeat/view';
import { CornerDownLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { cleanWord, MAX_TYPED_LENGTH } from '../rules/spelling.ts';
import { drafts, type WordsFeed } from './feed.ts';
import { PlayLine, usePlays } from './history.tsx';
import { attendKeyboard, confirmsComposition } from './keyboard.ts';
import { LetterRow, SteeringKey } from './letter-row.tsx';
import { RefusalLine } from './refusal-line.tsx';
import { sideOf } from './sides.ts';
import { createWordQueue } from './word-queue.ts';
import './word-field.css';

/** These say nothing against the word, so it stays as typed. Any other selects it, for typing over. */
const BAD_TIMING = [
  'not-your-turn',
  'still-moving',
  'still-sending',
  'not-playing',
  'too-fast',
  'interrupted',
];
/** These come as the turn changes, so they must outlast that. */
const OVERTAKEN = ['turn-over', 'too-late', 'interrupted'];

/** The strip under the board: the field for a player, and the latest word for anyone else. */
export function Below({ feed }: { feed: WordsFeed }): VNode {
  const { input, seat } = feed.source;
  const hasEnded = useScene(feed, ({ ending }) => ending !== null);
  const latest = usePlays(feed).at(-1);
  if (input && seat !== null && !hasEnded) return <WordField feed={feed} input={input} seat={seat} />;
  return <div class="words-tray words-latest">{latest && <PlayLine feed={feed} play={latest} />}</div>;
}

/** A real text field lies unseen over the letters, so that every keyboard and input method works as usual. */
function WordField({ feed, input, seat }: { feed: WordsFeed; input: Input<string>; seat: number }): VNode {
  const { language, mover, phase, isCountdown } = useScene(
    feed,
    ({ language, mover, phase, players }, timeMs) => ({
      language,
      mover,
      phase,
      isCountdown: players.length > 1 && timeMs === 0,
    }),
  );
  const latest = usePlays(feed).at(-1);
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<{ word: string; selection?: [number, number] }>({ word: '' });
  const [refused, setRefused] = useState<{ refusal: Refusal; word: string }>();

  function readField(): void {
    const { value = '', selectionStart, selectionEnd } = field.current ?? {};
    const lettersBefore = (offset?: number | null): number =>
      [...cleanWord(value.slice(0, offset ?? 0), language)].length;
    const word = cleanWord(value, language);
    drafts.set(feed, word);
    setDraft({ word, selection: [lettersBefore(selectionStart), lettersBefore(selectionEnd)] });
  }

  function refuse(refusal: Refusal, word: string): void {
    const element = field.current;
    if (element?.value === '') element.value = word;
    if (element && cleanWord(element.value, language) === word && !BAD_TIMING.includes(refusal))
      element.select();
    feed.sound({ kind: 'refused' });
    setRefused({ refusal, word });
    readField();
  }

  const queue = useMemo(() => createWordQueue(input, seat, refuse), [input, seat]);
  useFrames(feed, ({ scene }) => queue.flush(scene));
  useLayoutEffect(() => (field.current ? attendKeyboard(field.current, readField) : undefined), [feed]);
  useLayoutEffect(
    () => setRefused((last) => (last && OVERTAKEN.includes(last.refusal) ? last : undefined)),
    [mover],
  );
  const pending = useScene(feed, () => queue.pending);

  function submit(event: Event): void {
    event.preventDefault();
    if (!field.current) return;
    const word = cleanWord(field.current.value, language);
    const refusal = queue.offer(feed.frame.scene, word);
    field.current.value = refusal ? field.current.value : '';
    if (refusal) refuse(refusal, word);
    else setRefused(undefined);
    readField();
  }

  function type(): void {
    feed.sound({ kind: 'key' });
    setRefused(undefined);
    readField();
  }

  const playing = phase !== 'typing' && draft.word === '' ? latest : undefined;
  const typed = draft.word === '' && pending ? { word: pending } : draft;
  const prompt =
    mover === seat ? t('words:prompt') : t('words:waitingFor', { name: seatName(feed.source, mover) });
  return (
    <form
      class="words-entry"
      data-ready={mover === seat && phase === 'typing' && !isCountdown && !pending}
      onSubmit={submit}
    >
      <div class="words-tray" data-side={sideOf(feed.source, playing?.seat ?? seat)}>
        {playing ? (
          <LetterRow key="playing" play={playing} isMoving={phase === 'moving'} />
        ) : typed.word ? (
          <LetterRow key="draft" play={typed} selection={typed.selection} />
        ) : (
          <span key="prompt" class="words-prompt">
            {prompt}
          </span>
        )}
        <input
          ref={field}
          name="word"
          lang={language}
          aria-label={t('words:field')}
          aria-invalid={refused !== undefined}
          maxLength={MAX_TYPED_LENGTH}
          autocomplete="off"
          autocapitalize="none"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="send"
          onInput={type}
          onKeyDown={(event) => confirmsComposition(event) && event.preventDefault()}
        />
      </div>
      {/* It never takes the focus, which would put a phone's keyboard away. */}
      <button
        type="submit"
        class="button icon primary"
        aria-label={t('words:send')}
        onMouseDown={(event) => event.preventDefault()}
      >
        <CornerDownLeft size={20} aria-hidden />
      </button>
      <div class="words-foot">
        <div class="words-note" aria-live="polite">
          {refused ? (
            <RefusalLine input={feed.source.input} {...refused} />
          ) : pending ? (
            <p class="words-sending muted">{t('words:sending', { word: pending })}</p>
          ) : latest ? (
            !playing && <PlayLine feed={feed} play={latest} />
          ) : (
            <p class="words-rule muted">{t('words:rule')}</p>
          )}
        </div>
        <SteeringKey />
      </div>
    </form>
  );
}
