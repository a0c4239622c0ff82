export class Arena {
    /** @param {RestClient} client @param {Calls} calls patient ones @param {string} id
     * @param {(table: Table) => unknown} play @param {ArenaOptions} options */
    constructor(client: RestClient, calls: Calls, id: string, play: (table: Table) => unknown, options: ArenaOptions);
    run(): Promise<S.Tournament>;
    #private;
}
export type ArenaOptions = {
    /**
     * With teams, a friend who names this player too.
     */
    partner_id?: string | undefined;
    /**
     * Told how each search stands.
     */
    onSearch?: ((search: Search) => unknown) | undefined;
    pollEvery?: number | undefined;
    signal?: AbortSignal | undefined;
};
import type * as S from "./schema.js";
import type { RestClient } from "./rest.js";
import type { Calls } from "./calls.js";
import { Table } from "./table.js";
import type { Search } from "./quick-match.js";
