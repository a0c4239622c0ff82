export class Fairness {
    /** @param {RestClient} client */
    constructor(client: RestClient);
    /** Keep the room's commitment, and only then send entropy that the server cannot have known.
     * @param {S.Room} room @param {string | null} abandon */
    askForMatch(room: S.Room, abandon: string | null): Promise<S.Room>;
    /** Only what the player is shown frees the server from a request: its lapse, or settings that
     * bring a new commitment. @param {S.Room} room */
    seeRoom(room: S.Room): Promise<void>;
    /** @param {S.Match} view @param {S.Event[]} events the last of those that lead to it
     * @param {string | null} [follows] the match before, if the table saw this one begin
     * @returns {Promise<Proof[]>} of the hands whose secrets are new in this view */
    seeMatch(view: S.Match, events: S.Event[], follows?: string | null): Promise<Proof[]>;
    /** @param {S.Match} view @param {S.Event[]} events */
    witness(view: S.Match, events?: S.Event[]): Promise<void>;
    #private;
}
import type * as S from "./schema.js";
import type { Proof } from "./proof.js";
import type { RestClient } from "./rest.js";
