export const mediaSettings = {};
