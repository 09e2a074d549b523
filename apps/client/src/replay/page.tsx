import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { loadTexts } from '../i18n/texts.ts';
import { actionCount } from '../site/moderation.tsx';
import { fetchPlayer } from '../site/player.ts';
import { describeProblem } from '../site/problem.ts';
import { Await, NotFound } from '../site/states.tsx';
import { pagePath, replayPath } from '../site/urls.ts';
import { Opener, useDroppedFile } from './opener.tsx';
import { Race } from './race.tsx';
import { fetchRecording, openRecording, type Recording } from './recording.ts';
import { parseMoment } from './time.ts';
import { Viewer, type ViewerProps } from './viewer.tsx';

/** Stands where a run's id would, so that going back from an opened file leads to the picker. */
const FILE = 'file';

export default function ReplayPage(): VNode {
  return (
    <Await of="texts" load={() => loadTexts('replay')}>
      {() => <Replays />}
    </Await>
  );
}

type Opened = { key: number; name: string } & ({ recording: Recording } | { error: Error });

function Replays(): VNode {
  const { route } = useLocation();
  const { params, query } = useRoute();
  const { id = FILE, view } = params;
  const [opened, setOpened] = useState<Opened>();
  const latest = useRef(0);

  async function open(file: File): Promise<void> {
    const key = ++latest.current;
    const outcome = await openRecording(file).then(
      (recording) => ({ recording }),
      (error: Error) => ({ error }),
    );
    if (key !== latest.current) return;
    setOpened({ key, name: file.name, ...outcome });
    route('recording' in outcome ? replayPath(FILE) : pagePath('replays'));
  }
  const isDropping = useDroppedFile(open);

  function content(): VNode {
    if (id !== FILE && view) return view === 'race' ? <Race id={id} /> : <NotFound />;
    if (id !== FILE) return <Stored id={id} atMs={parseMoment(query.t ?? '')} />;
    if (params.id && opened && 'recording' in opened)
      return <Viewer key={opened.key} recording={opened.recording} />;
    return (
      <Opener onFile={open}>
        {opened &&
          'error' in opened &&
          t('replay:open.failed', { name: opened.name, cause: describeProblem(opened.error) })}
      </Opener>
    );
  }

  return (
    <>
      {content()}
      {isDropping && <p class="veil replay-drop">{t('replay:open.drop')}</p>}
    </>
  );
}

function Stored({ id, atMs }: { id: string; atMs?: number }): VNode {
  const key = `${id} ${atMs}`;
  async function load(): Promise<ViewerProps & { key: string }> {
    const [recording, visitor] = await Promise.all([fetchRecording(id), fetchPlayer()]);
    const seat = recording.run.seats.findIndex(({ player }) => player && player.id === visitor?.id);
    return { key, recording, seat: seat < 0 ? undefined : seat, atMs };
  }
  return (
    <Await of={`${key} ${useValue(actionCount)}`} load={load}>
      {({ key, ...props }) => <Viewer key={key} {...props} />}
    </Await>
  );
}
