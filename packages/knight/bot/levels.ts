export const BOT_LEVELS = ['beginner', 'casual', 'person', 'expert', 'fast'] as const;
