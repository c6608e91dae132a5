export const outsideSettings = {};
