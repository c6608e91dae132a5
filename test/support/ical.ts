let made = 0;

/** A VEVENT of these lines, with a UID of its own unless they give one. */
export function vevent(...lines) {
  const uid = lines.some((line) => line.startsWith("UID")) ? [] : [`UID:event-${made++}`];
  return ["BEGIN:VEVENT", ...uid, "DTSTAMP:20270101T000000Z", ...lines, "END:VEVENT"].join("\r\n");
}

export const vcalendar = (...parts) =>
  ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Test//EN", ...parts, "END:VCALENDAR", ""].join("\r\n");

/** In Rome, with times as 20270311T0900. */
export const timed = (title, start, end, ...more) =>
  vevent(`SUMMARY:${title}`, `DTSTART;TZID=Europe/Rome:${start}00`, `DTEND;TZID=Europe/Rome:${end}00`, ...more);

/** Around Wednesday 10 March 2027. */
export const WEEK = [
  timed("Stand-up", "20270310T0900", "20270310T0915"),
  timed("School run", "20270310T1600", "20270310T1630"),
  timed("Dentist", "20270311T0930", "20270311T1015", "LOCATION:Via Roma 1\\n00100 Roma"),
  timed("Swimming", "20170105T1800", "20170105T1900", "RRULE:FREQ=WEEKLY;BYDAY=TH"),
  vevent("SUMMARY:🎂 Sam's birthday", "DTSTART;VALUE=DATE:20150312", "RRULE:FREQ=YEARLY", "TRANSP:TRANSPARENT"),
  vevent("SUMMARY:Trip to Turin", "DTSTART;VALUE=DATE:20270315", "DTEND;VALUE=DATE:20270318"),
];
