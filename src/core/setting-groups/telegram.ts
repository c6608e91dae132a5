export const telegramSettings = {};
