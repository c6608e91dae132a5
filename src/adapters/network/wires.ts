import { lookup, resolveSrv } from "node:dns/promises";
import { connect, isIP, type LookupFunction } from "node:net";
import type { Duplex } from "node:stream";
import { connect as connectSecurely } from "node:tls";

export interface Destination {
  host: string;
  port: number;
  secure: boolean;
  /** What the host was judged by. It is not looked up again, so a second answer cannot lead elsewhere. */
  addresses: string[];
  /** The certificate to trust, in place of the usual authorities. */
  ca?: string;
}

/** Everything that puts a packet on the network. */
export interface Wires {
  lookup(name: string): Promise<string[]>;
  mirrors(record: string): Promise<string[]>;
  connect(destination: Destination): Duplex;
}

export const systemWires: Wires = {
  lookup: async (name) => (await lookup(name, { all: true })).map(({ address }) => address),
  mirrors: async (record) => (await resolveSrv(record)).map(({ name }) => name),
  connect({ host, port, secure, addresses, ca }) {
    const all = addresses.map((address) => ({ address, family: isIP(address) }));
    const pinned: LookupFunction = (_name, _options, answer) => process.nextTick(answer, null, all);
    const options = { host, port, lookup: pinned, autoSelectFamily: true };
    return secure ? connectSecurely({ ...options, ca, servername: isIP(host) ? undefined : host }) : connect(options);
  },
};
