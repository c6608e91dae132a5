/** What the speaker says of an update. */
export const updateReplies = {
  "network.service.update": "uppdateringsservern",
  "update.installed": "Jag har uppdaterats till version {version}.",
  "update.undone":
    "Uppdateringen till version {version} fungerade inte, så jag gick tillbaka till den förra. Dina data är kvar.",
  "update.refused": "Jag kunde inte installera uppdateringen, och inget har ändrats. På min webbsida står det varför.",
};
