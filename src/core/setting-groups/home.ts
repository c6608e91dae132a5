export const homeSettings = {};
