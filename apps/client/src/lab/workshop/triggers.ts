import { type SoundCue, termsOf } from '@hoofbeat/kit/sound/voices.ts';

/** The site plays these on any game's board. */
const SITE_CUES = ['countdown', 'go', 'pause', 'best', 'won', 'drawn', 'lost', 'over'];

/** The triggers to offer: each cue's kind, alone and with each field that holds a word. */
export function suggestTriggers(cues: SoundCue[]): string[] {
  const ofCues = cues.flatMap((cue) => [
    cue.kind,
    ...termsOf(cue)
      .filter((term) => /=[a-z][\w-]*$/.test(term) && !/^kind=|=(null|undefined)$/.test(term))
      .map((term) => `${cue.kind} ${term}`),
  ]);
  return [...ofCues, ...SITE_CUES];
}
