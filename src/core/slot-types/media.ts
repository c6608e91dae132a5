export const mediaSlotTypes = {};
