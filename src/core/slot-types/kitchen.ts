export const kitchenSlotTypes = {};
