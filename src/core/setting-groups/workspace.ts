export const workspaceSettings = {};
