// A guest who signs in becomes another player. Their seats between matches go with them.

import { Problem, all, client } from "../api/client.js";
import { isFree } from "../api/rooms.js";
import { session } from "../api/store.js";
import { Client, MemoryStore } from "../durak-client/index.js";

/** Call it before signing in, and what it returns afterwards. */
export async function noteGuestsSeats() {
  const before = session();
  const listing = before?.player.is_guest && all((cursor) => client.listRooms({ cursor }));
  const rooms = (listing && (await listing.catch(unlessRefused))) || [];
  return async () => {
    if (!before || before.player.id === session()?.player.id) return;
    const guest = new Client(location.origin, { store: new MemoryStore() });
    await guest.useSession(before);
    for (const room of rooms) await handOver(guest, room).catch(unlessRefused);
  };
}

/** The last person to leave closes a room, so the new player comes first where there is space.
 * @param {Client} guest @param {Room} room */
async function handOver(guest, { id, invite, in_play, seats, your_seats: [seat] }) {
  if (!invite || in_play) return;
  const leave = () => guest.vacateSeat(id, seat);
  if (seats.filter(({ player }) => player).length > 1) {
    await leave();
    await client.joinRoom(invite.code, { seat });
  } else if (seats.some(isFree)) {
    await client.joinRoom(invite.code);
    await leave();
  }
}

/** They are signed in all the same. @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Problem)) throw error;
}
