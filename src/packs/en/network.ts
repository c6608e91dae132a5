/** For every skill that goes on the network. */
export const networkReplies = {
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
};
