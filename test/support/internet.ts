import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** From the range that is kept for documentation. Nothing is ever sent to it. */
export const PUBLIC_ADDRESS = "203.0.113.7";

/**
 * Stands in for the network: every name resolves by `names` or else to a public address, and every connection goes to
 * loopback, to the server here unless `ports` names another. `sent` lists all that would have left the machine.
 */
export async function fakeInternet(answer = (_url, response, _request) => response.end("{}"), names = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, `http://${request.headers.host}`);
    requests.push(url);
    answer(url, response, request);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const sent = [];
  const ports = {};
  const wires = {
    async lookup(name) {
      sent.push(`lookup ${name}`);
      if (names[name] === null) throw new Error("getaddrinfo ENOTFOUND");
      return names[name] ?? [PUBLIC_ADDRESS];
    },
    async mirrors(record) {
      sent.push(`lookup ${record}`);
      return ["one.mirror.example", "two.mirror.example"];
    },
    connect({ host, addresses }) {
      sent.push(`connect ${addresses}`);
      return connect(ports[host] ?? server.address().port, "127.0.0.1");
    },
  };
  return { wires, sent, requests, ports, server };
}

export const redirect = (response, location) => response.writeHead(302, { location }).end();
