// Compiled, never run: an app's first calls, against the types generated from openapi.yaml.
import createClient from "openapi-fetch";
import type { components, paths } from "./durak.js";

type Match = components["schemas"]["Match"];

export async function leadFirstCard(baseUrl: string, match: Match): Promise<string> {
  const api = createClient<paths>({ baseUrl });
  const { data, error } = await api.POST("/api/v1/matches/{match_id}/moves", {
    params: { path: { match_id: match.id } },
    body: { after: match.seq, type: "attack", cards: match.legal.attack.slice(0, 1) },
  });
  return error ? error.code : data.match.hand.phase;
}

// The types have teeth: each of these is a mistake, and compiling fails if it is let through.

// @ts-expect-error a move needs `after`
export const move: components["schemas"]["MoveInput"] = { type: "take" };

// @ts-expect-error `turn` may be null
export const turnOf = (match: Match): number => match.hand.turn;
