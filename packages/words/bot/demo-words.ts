import safeWords from '@nkzw/safe-word-list';

/** Those of the list that the server's AI keeps from. Its lists of rude words are too large to send along. */
const UNFIT =
  `adult assess black blind blow boom breast church cigarette color conservative crack desire ethnic faith
  fruit funeral hole joint kid knife liberal minority naked period pot racial radical refugee strip tongue
  welfare`.split(/\s+/);

export const DEMO_WORDS = safeWords.filter((word) => !UNFIT.includes(word));
