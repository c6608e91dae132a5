import { consent, oneOf, orNone, setting, text } from "./kinds.ts";

export const outsideSettings = {
  "consent.weather": consent("send a place to Open-Meteo"),
  "consent.directory": consent("look a station up in Radio Browser"),
  "consent.radio": consent("connect to a radio station outside the home"),
  "weather.place": setting("Where the speaker is: a town, or latitude,longitude", orNone(text.max(100))),
  "weather.units": setting(
    "metric (Celsius, km/h), uk (Celsius, mph), us (Fahrenheit, mph), or auto to go by the time zone",
    oneOf("auto", "metric", "uk", "us"),
  ),
};
