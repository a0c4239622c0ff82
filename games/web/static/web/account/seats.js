// A guest who signs in becomes another player. Their seats between matches go with them.

import { Problem, all, client } from "../api/client.js";
import { isFree } from "../api/rooms.js";
import { session } from "../api/store.js";
import { Client, MemoryStore } from "../durak-client/index.js";
import { noteTable, tableLeft } from "../ui/side-trip.js";

/** Call it before signing in, and what it returns afterwards. */
export async function noteGuestsSeats() {
  const [before, table] = [session(), tableLeft()];
  const listing = before?.player.is_guest && all((cursor) => client.listRooms({ cursor }));
  const rooms = (listing && (await listing.catch(unlessRefused))) || [];
  return async () => {
    if (!before || before.player.id === session()?.player.id) return;
    const guest = new Client(location.origin, { store: new MemoryStore() });
    await guest.useSession(before);
    for (const room of rooms) {
      const isTheirs = await handOver(guest, room).catch(unlessRefused);
      if (isTheirs && table === `/play/${room.id}`) noteTable(table);
    }
  };
}

/** The new player comes first if that changes no team: the last person to leave closes a room.
 * @param {Client} guest @param {Room} room */
async function handOver(guest, { id, invite, in_play, rules, seats, your_seats: [seat] }) {
  const isShared = seats.filter(({ player }) => player).length > 1;
  if (!invite || in_play) return false;
  const leave = () => guest.vacateSeat(id, seat);
  if (seats.some(isFree) && !(isShared && rules.teams)) {
    await client.joinRoom(invite.code);
    await leave();
  } else if (isShared) {
    await leave();
    await client.joinRoom(invite.code, { seat });
  } else return false;
  return true;
}

/** They are signed in all the same. @param {unknown} error */
function unlessRefused(error) {
  if (!(error instanceof Problem)) throw error;
}
