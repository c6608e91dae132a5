// Makes the HTTP requests that its argument lists, one after another, and prints each answer as a line of JSON.
import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";

for (const { body, ...options } of JSON.parse(process.argv[2])) {
  const [response] = await once(request({ agent: false, ...options }).end(JSON.stringify(body)), "response");
  console.log(JSON.stringify({ status: response.statusCode, headers: response.headers, body: await text(response) }));
}
