export const timeSlotTypes = {};
