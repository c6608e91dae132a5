/** What the speaker says of the network, of an update and for its web page, whichever skill is at work. */
export const serviceReplies = {
  "network.service.weather": "vädertjänsten",
  "network.service.directory": "radiokatalogen",
  "network.service.radio": "radiokanalen",
  "network.forbidden":
    "Jag är inställd på att aldrig kontakta {service:network.service}. För att ändra det, kör: skillet config set consent.{service} ask.",
  "network.unreachable": "Jag kom inte fram till {service:network.service}. Nätet kan ligga nere.",
  "network.slow": "{service:network.service} tog för lång tid på sig.",
  "network.busy": "{service:network.service} har fullt upp eller ligger nere. Försök igen senare.",
  "network.rejected": "{service:network.service} sa nej till förfrågan.",
  "network.tooBig": "{service:network.service} skickade alldeles för mycket, så jag avbröt.",
  "network.garbled": "Jag förstod inte svaret från {service:network.service}.",
  "network.badAddress": "Adressen till {service:network.service} leder ingenstans dit jag kan gå.",
  "network.intoHome": "Adressen till {service:network.service} leder in i ditt hemnätverk, så jag följde den inte.",
  "network.service.update": "uppdateringsservern",
  "update.installed": "Jag har uppdaterats till version {version}.",
  "update.undone":
    "Uppdateringen till version {version} fungerade inte, så jag gick tillbaka till den förra. Dina data är kvar.",
  "update.refused": "Jag kunde inte installera uppdateringen, och inget har ändrats. På min webbsida står det varför.",
  "web.code": "En webbläsare vill ansluta. Koden är {digits}. En gång till: {digits}.",
};
