// An app's use of the types. Each `@ts-expect-error` fails the build unless its line is refused.

import { Client, Problem, type Store, type Update } from "durak-client";
import type { Match, MatchSummary } from "durak-client/schema";

const store: Store = { get: async () => null, set: async () => {}, remove: async () => {} };
const client = new Client("https://example.com", {
  store,
  fetch,
  WebSocket,
  getRandomValues: (bytes) => crypto.getRandomValues(bytes),
  timing: { attempts: Infinity },
});
const room = await client.createRoom({ mode: "online", rules: { seats: 3 } });
const table = await client.table(room.id, { pollEvery: 2, signal: AbortSignal.timeout(60_000) });

table.subscribe(({ match, events }: Update) => {
  const view: Match | null = match;
  return [view?.legal.beat[0].target.length, events[0].effects[0].count.toFixed()];
});
const outcome = await table.move({ type: "beat", cards: ["9C"], target: "7C" });
if (outcome.result !== "made") outcome.problem satisfies Problem;

for await (const match of client.pages((cursor) => client.listMatches({ cursor }))) {
  match satisfies MatchSummary;
  // @ts-expect-error: a summary has no cards
  match.cards;
}

const ended = await client.arena("id", (each) => each.match?.seq, { onSearch: ({ stage }) => stage });
ended.me?.points satisfies number | undefined;

// @ts-expect-error: `mode` is required
client.createRoom({});
// @ts-expect-error: a seat is a number
client.seatBot(room.id, "1", { bot: "easy" });
// @ts-expect-error: no such field
client.listMatches({ colour: "red" });
// @ts-expect-error: there may be no invite
room.invite.url;
// @ts-expect-error: there may be no match
table.match.seq;
// @ts-expect-error: cards are a list
table.move({ type: "attack", cards: "9C" });
// @ts-expect-error: no such status
table.status === "offline";
// @ts-expect-error: a move that was made has no problem
outcome.problem.code;
// @ts-expect-error: a store can remove too
new Client("https://example.com", { store: { get: store.get, set: store.set } });
