import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { NameRules, RefusedNames } from '@hoofbeat/shared/protocol/moderation.ts';
import { MAX_ACTIONS, namesIn } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { PlayerLink } from '../player/labels.tsx';
import { get } from '../site/api.ts';
import { actionCount } from '../site/moderation.tsx';
import { Await } from '../site/states.tsx';
import { withQuery } from '../site/urls.ts';
import { showFailure, take } from './actions.ts';
import { Empty, Fetched } from './parts.tsx';
import { Checkbox } from './selection.tsx';
import '../site/field.css';
import './names.css';

export function Names(): VNode {
  return (
    <Fetched route="names">
      {({ generatedOnly, blocked }: NameRules) => (
        <>
          <label class="card moderation-switch">
            <input
              type="checkbox"
              checked={generatedOnly}
              onChange={() =>
                take([{ kind: generatedOnly ? 'any-names' : 'generated-names' }]).catch(showFailure)
              }
            />
            <b>{t('moderation:names.generated')}</b>
            <span class="muted">{t('moderation:names.aboutGenerated')}</span>
          </label>
          <Blocked names={blocked} />
          {(generatedOnly || blocked.length > 0) && <InUse />}
        </>
      )}
    </Fetched>
  );
}

/** A field of one line would join pasted lines into one name. */
function pasteList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text') ?? '';
  if (!/[\r\n]/.test(text)) return;
  event.preventDefault();
  const field = event.currentTarget as HTMLInputElement;
  field.setRangeText(
    `${namesIn(text).join(', ')}, `,
    field.selectionStart ?? 0,
    field.selectionEnd ?? 0,
    'end',
  );
}

function Blocked({ names }: { names: string[] }): VNode {
  const id = useId();

  async function block(form: HTMLFormElement): Promise<void> {
    const typed = namesIn(String(new FormData(form).get('names')));
    for (let start = 0; start < typed.length; start += MAX_ACTIONS)
      await take(
        typed.slice(start, start + MAX_ACTIONS).map((name) => ({ kind: 'block', name })),
        typed[0],
      );
    form.reset();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    block(event.currentTarget as HTMLFormElement).catch(showFailure);
  }

  return (
    <section>
      <h2>{t('moderation:names.blocked')}</h2>
      <form class="field" onSubmit={submit}>
        <label for={id}>{t('moderation:names.field')}</label>
        <input
          id={id}
          name="names"
          required
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onPaste={pasteList}
        />
        <button type="submit" class="button primary">
          {t('moderation:do.block')}
        </button>
      </form>
      <p class="muted">{t('moderation:names.aboutBlocked')}</p>
      <div class="moderation-blocked">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-label={t('moderation:do.unblock', { name })}
            onClick={() => take([{ kind: 'unblock', name }], name).catch(showFailure)}
          >
            <bdi>{name}</bdi>
            <X size={16} aria-hidden />
          </button>
        ))}
      </div>
    </section>
  );
}

/** As many as can be renamed at once. */
async function findRefused(signal: AbortSignal): Promise<Player[]> {
  const found: Player[] = [];
  for (let after: string | null = ''; after !== null && found.length < MAX_ACTIONS && !signal.aborted; ) {
    const { players, next }: RefusedNames = await get(withQuery('moderation/names/refused', { after }));
    found.push(...players);
    after = next;
  }
  return found.slice(0, MAX_ACTIONS);
}

function InUse(): VNode {
  return (
    <section>
      <h2>{t('moderation:names.inUse')}</h2>
      <p class="muted">{t('moderation:names.aboutInUse')}</p>
      <Await of={String(useValue(actionCount))} load={findRefused}>
        {(players) =>
          players.length === 0 ? (
            <Empty text={t('moderation:sanctions.empty')} />
          ) : (
            <ul class="card moderation-list">
              {players.map((player) => (
                <li key={player.id}>
                  <PlayerLink {...player} />
                  <Checkbox player={player.id} name={player.name} />
                </li>
              ))}
            </ul>
          )
        }
      </Await>
    </section>
  );
}
