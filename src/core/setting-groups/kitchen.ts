export const kitchenSettings = {};
