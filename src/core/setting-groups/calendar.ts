export const calendarSettings = {};
