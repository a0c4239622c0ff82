// What a table adds when its match is a tournament's.

import { client, unless } from "../api/client.js";
import { live, resource } from "../api/live.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { remember } from "../lib/storage.js";
import { goHome, playAgain } from "../table/leaving.js";
import { button, primary } from "../ui/controls.js";
import { ownPlace, phaseOf } from "./words.js";

/** @typedef {import("../table/game.js").Game} Game */

export class TournamentTable {
  #tournament;
  #earned;

  /** @param {Game} game @param {string} id */
  constructor(game, id) {
    this.game = game;
    const entry = () => live.inbox?.tournaments.find((each) => each.id === id);
    this.#tournament = resource(() => client.getTournament(id), { stamp: entry });
    this.#earned = resource(async () => game.match && client.getPoints(game.match.id).catch(unless("not_found")));
  }

  /** For the result of a match that has ended. */
  earnings() {
    if (this.game.isWatching) return null;
    const [{ value: tournament }, { value: earned }] = [this.#tournament.read(), this.#earned.read()];
    const isCancelled = tournament?.status === "cancelled";
    const gain = earned && t("tournament.earned", { points: t("tournament.points", { n: earned.points }) });
    return h(
      "div",
      { role: "status" },
      h("p", null, h("b", null, isCancelled ? t("tournament.called_off") : gain)),
      // A rated match says so under the rating.
      earned?.forfeit && !this.game.room.rated && h("p.note", null, t("rating.forfeit")),
      tournament && h("p.note", null, ownPlace(tournament)),
    );
  }

  /** Until the server has answered, it is taken that there is. */
  get hasNextMatch() {
    const { value } = this.#tournament.read();
    return !value || (phaseOf(value) === "running" && !value.me?.disqualified);
  }

  /** @param {import("../lib/dom.js").Props} starting for a button that starts a match */
  buttons(starting) {
    const { game, hasNextMatch } = this;
    const next = async () => {
      const refused = (await playAgain(game).catch(unless("tournament_over", "disqualified"))) === null;
      if (refused) return goHome(game);
      remember("asked_at", Date.now(), sessionStorage);
    };
    return [
      (hasNextMatch ? button : primary)(t("tournament.standings"), () => goHome(game), { key: "standings" }),
      hasNextMatch && primary(t("tournament.next"), next, starting),
    ];
  }
}
