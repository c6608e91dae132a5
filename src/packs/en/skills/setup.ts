import type { SkillText } from "../../../core/pack.ts";
import { lines } from "../../writing.ts";

export const text: SkillText = {
  sentences: {
    "setup.directions": [
      "(set up|setup) [the|your] (wifi|wi-fi|wi fi)",
      "how do i (set you up|connect to you)",
      "(what's|what is) (your (ip|web) address|the (setup|hotspot) password)",
    ],
  },
  examples: {
    "setup.directions": lines(`
      which address is your web page at
      where do I find your settings page
      how can my phone reach your setup page
      tell me your hotspot's password again
      repeat the setup instructions
      what's the name of your setup hotspot
      give me your network address
      are you connected to the home network
      I need to get you onto the wireless network
      help me through your first setup`),
  },
  replies: {
    "setup.directions.meant": "say how to connect to me",
    "setup.welcome": "Hello, I'm Skillet. Let's get me set up.",
    "setup.join":
      "On your phone, join the Wi-Fi called {hotspot}. The password is: {digits}. Again: {digits}. If no page opens, go to 1 9 2 dot 0 dot 2 dot 1.",
    "setup.opening": "I'm opening my setup Wi-Fi. One moment.",
    "setup.joining": "I'm trying to join {ssid}. It can take a minute.",
    "setup.failed": "I couldn't join {ssid}. {reason:setup.reason}",
    "setup.reason.password": "The password seems to be wrong.",
    "setup.reason.notFound": "I can't find it from here.",
    "setup.reason.address": "The router let me in, but gave me no address.",
    "setup.reason.other": "It didn't answer. Check the password, or move me nearer the router.",
    "setup.saved": "I've saved your answers. To talk to me, say: {phrase}.",
    "setup.place": "{name}[ dash {number}] dot local, or {a} dot {b} dot {c} dot {d}",
    "setup.connected": "I'm connected[{cable} by cable]. On your home Wi-Fi, open {place:setup.place}.",
    "setup.unanswered":
      "Hello, I'm Skillet, and I'm connected[{cable} by cable]. To finish setting me up, open {place:setup.place}.",
    "setup.closed":
      "I've closed my setup Wi-Fi. To open it again, hold my button[{fresh}, or say: {phrase}, set up Wi-Fi].",
    "setup.noHotspot":
      "I couldn't open my setup Wi-Fi. Restart me, or plug in a network cable. Timers and lists work without one.",
    "setup.offline":
      "I'm not connected[{known}, and I keep trying]. To choose a Wi-Fi network, hold my button, or plug in a network cable.",
    "setup.unavailable": "I don't manage this computer's network. The command skillet doctor shows where my page is.",
    "setup.resetting": "I'm erasing everything now, and will start afresh.",
    "setup.notResettable": "I can't be reset from here, so I've erased nothing.",
    "setup.notReset": "I couldn't write to my storage, so I've erased nothing.",
  },
};
