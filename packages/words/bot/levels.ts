export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
