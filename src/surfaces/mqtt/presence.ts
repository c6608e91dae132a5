import { randomUUID } from "node:crypto";
import { AVAILABILITY, type Post } from "./post.ts";

/** Has the broker hold "online" for this speaker while it is connected, and "offline" once it is not. */
export function stayPresent(post: Post): void {
  const { broker, log, id } = post;
  const topic = post.topic(AVAILABILITY);
  const run = randomUUID();
  const online = (): boolean => broker.publish(topic, "online", { retain: true });
  post.keep(
    // The will of a connection that died unnoticed can come after the next one has begun.
    broker.subscribe(topic, ({ payload, retained }) => !retained && payload.toString() !== "online" && online()),
    broker.subscribe(post.topic("run"), ({ payload, retained }) => {
      if (retained || payload.toString() === run) return;
      log.warn(`Another speaker has the id ${id}, as when a card has been copied. Set mqtt.id on one of them.`);
    }),
  );
  post.onConnected(() => {
    online();
    broker.publish(post.topic("run"), run);
  });
}
