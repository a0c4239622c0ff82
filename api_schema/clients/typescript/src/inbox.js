import { Link } from "./link.js";
import { isSame } from "./same.js";
import { Subscribers } from "./subscribers.js";

/** @import { Status } from "./link.js" */
/** @import { RestClient } from "./rest.js" */
/** @import * as S from "./schema.js" */

/** @typedef {Omit<S.InboxFrame, "type" | "now" | "reply_to">} Contents */
/** @typedef {{status: Status, contents: Contents | null}} InboxUpdate */

/** A link to the player's own socket. A failure in `hear` has it told again, on a new connection.
 * @param {RestClient} client
 * @param {(contents: Contents) => unknown} hear @param {(status: Status) => void} notice */
export function linkToInbox(client, hear, notice) {
  return new Link(client, "/ws/v1/me", {
    hello: () => ({}),
    hear: async (/** @type {any} */ { type, now, reply_to, ...contents }) => {
      if (type === "inbox") await hear(contents);
    },
    hearLast: async () => {},
    notice,
  });
}

/** The player's ticket, invitations and friends, and the rooms that wait for them, live.
 * `client.inbox` makes one. */
export class Inbox {
  /** The newest. Null until the socket has first answered. @type {Contents | null} */
  contents = null;
  #link;
  /** @type {Subscribers<InboxUpdate>} */
  #subscribers;

  /** @param {RestClient} client */
  constructor(client) {
    this.#subscribers = new Subscribers(client.platform);
    const tell = () => this.#subscribers.tell(this.#update());
    const hear = (/** @type {Contents} */ contents) => {
      if (isSame(contents, this.contents)) return;
      this.contents = contents;
      tell();
    };
    this.#link = linkToInbox(client, hear, tell);
  }

  get status() {
    return this.#link.status;
  }

  /** Null unless the server closed the inbox. */
  get whyClosed() {
    return this.#link.whyClosed;
  }

  /** The listener is told how the inbox stands, and then of each change.
   * Returns a function that unsubscribes.
   * @param {(update: InboxUpdate) => unknown} listener */
  subscribe(listener) {
    return this.#subscribers.add(listener, this.#update());
  }

  /** By the server's clock, and never below 0. @param {string} time */
  secondsUntil(time) {
    return this.#link.secondsUntil(time);
  }

  pause() {
    this.#link.pause();
  }

  resume() {
    this.#link.resume();
  }

  close() {
    this.#link.close();
  }

  #update() {
    return { status: this.status, contents: this.contents };
  }
}
