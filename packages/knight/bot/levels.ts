export const BOT_LEVELS = ['beginner', 'person', 'fast'] as const;
