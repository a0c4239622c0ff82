// Short names for the API's types, which are generated from its schema. Browsers never load this file.

import type * as S from "../durak-client/schema.js";

declare global {
  type Card = string;
  type Config = S.Config;
  type Effect = S.Effect;
  type Hand = S.Hand;
  type Legal = S.Legal;
  type LineMove = S.LineMove;
  type Match = S.Match;
  type MatchEvent = S.Event;
  type Pair = S.TablePair;
  type Person = S.Person;
  type Position = S.Replay;
  type Room = S.Room;
  type Rules = S.Rules;
  type Score = S.Score;
  type Summary = S.MatchSummary;
  type Tournament = S.Tournament;

  type Move = Omit<S.MoveInput, "after">;
  /** What a room's seat and a match's have in common. */
  type Occupant = Omit<S.SummarySeat, "penalties">;
  /** What a view of a match and its summary have in common. */
  type Outcome = Pick<Summary, keyof Summary & keyof Match>;
}
