/** What the speaker says of an update. */
export const updateReplies = {
  "network.service.update": "the update's server",
  "update.installed": "I've been updated to version {version}.",
  "update.undone": "The update to version {version} didn't work, so I went back to the one before. Your data is safe.",
  "update.refused": "I couldn't install that update, and nothing has changed. My web page says why.",
};
