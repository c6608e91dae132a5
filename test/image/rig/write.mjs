// Adds to a list without a pause, and prints each item once the speaker has said that it is stored.
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";

for (let count = 0; ; count++) {
  const item = `jar ${[...String(count)].map((digit) => "bcdfghjklm"[digit]).join("")}x`;
  const asking = request({ socketPath: "/var/lib/skillet/socket", path: "/ask", method: "POST" });
  const calls = [{ id: "list.add", slots: { list: "shopping", items: [item] } }];
  const [response] = await once(asking.end(JSON.stringify([{ text: "", calls }])), "response");
  const { result } = await json(response);
  if (!result.actions[0].ok) throw new Error(result.reply);
  console.log(`stored ${item}`);
}
