export interface BrokerMessage {
  topic: string;
  payload: Buffer;
  /** The broker had it stored, so it may be old. */
  retained: boolean;
}

export interface Will {
  topic: string;
  payload: string;
}

/** The one connection to the MQTT broker. It comes back by itself, with its subscriptions. */
export interface Broker {
  connected(): boolean;
  /** Resolves to `connected()` once the first try is over. A command that is over in a moment connects only for this. */
  ready(signal: AbortSignal): Promise<boolean>;
  /**
   * Returns how to end it. A payload of more than `maxBytes`, 64 kB unless given and 16 MB at most, is dropped with a
   * line in the log, as is one that throws.
   */
  subscribe(filter: string, listener: (message: BrokerMessage) => void, maxBytes?: number): () => void;
  /** False if the broker is down, or it is no topic. Nothing is kept to be sent later. */
  publish(topic: string, payload: string, options?: { retain?: boolean }): boolean;
  /** Resolves once the broker has taken up the subscriptions so far, and has sent what it retains for them. */
  settled(): Promise<void>;
  /** Called on every connection and loss. Returns how to end that. */
  onConnection(listener: (connected: boolean) => void): () => void;
  /** What the broker is to retain when a connection ends, however it ends. It is asked for as each one begins. */
  setWill(will: () => Will): void;
}
