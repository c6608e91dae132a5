/** What the speaker says of the network, of an update and for its web page, whichever skill is at work. */
export const serviceReplies = {
  "network.service.weather": "the weather service",
  "network.service.directory": "the station directory",
  "network.service.radio": "the station",
  "network.forbidden":
    "I'm set never to contact {service:network.service}. To change that, run: skillet config set consent.{service} ask.",
  "network.unreachable": "I couldn't reach {service:network.service}. The network may be down.",
  "network.slow": "{service:network.service} took too long to answer.",
  "network.busy": "{service:network.service} is busy or out of order. Try again later.",
  "network.rejected": "{service:network.service} turned the request down.",
  "network.tooBig": "{service:network.service} sent far more than it should, so I stopped.",
  "network.garbled": "I couldn't make sense of what {service:network.service} sent.",
  "network.badAddress": "The address of {service:network.service} leads nowhere that I can go.",
  "network.intoHome": "The address of {service:network.service} leads into your home network, so I didn't follow it.",
  "network.service.update": "the update's server",
  "update.installed": "I've been updated to version {version}.",
  "update.undone": "The update to version {version} didn't work, so I went back to the one before. Your data is safe.",
  "update.refused": "I couldn't install that update, and nothing has changed. My web page says why.",
  "web.code": "A browser wants to connect. The code is {digits}. Again, {digits}.",
};
