"""What goes on in each queue. Each scene returns its people."""

import asyncio
import random
from contextlib import suppress

from benchmarks.fair_play import cast
from benchmarks.support.visitors import Log

PATIENCE = 40  # seconds. After 30 anybody is a match, so a longer wait means nobody is free.
REST = 2  # mean seconds between two matches
RING, MEETINGS_A_DAY = 10, 3
NEW_SERVER = 20


async def duels(port, options):
    honest = [cast.honest(port, number) for number in range(options.honest)]
    engines = [cast.engine(port, number) for number in range(options.engines)]
    await _play_on([[each] for each in honest + engines], options.matches)
    return honest, engines


async def fours(port, options):
    honest = [cast.honest(port, number, "four") for number in range(options.honest // 3)]
    pairs = [cast.colluders(port, number) for number in range(options.pairs)]
    await _play_on([[each] for each in honest] + pairs, options.matches // 2)
    return honest, pairs


async def new_server(port, options):
    people = [cast.honest(port, number) for number in range(NEW_SERVER)]
    await _play_on([[each] for each in people], options.matches // 2)
    return people


async def farms(port, options):
    """Two accounts meet by queueing when nobody else does."""
    empty_queue, log = asyncio.Lock(), Log()

    def account(role):
        return cast.Script(port, role, "standard", "duel_transfer")

    async def feed(farmer, feeder):
        async with empty_queue:
            room, _ = await asyncio.gather(*(p.wait_for_room(log) for p in (farmer, feeder)))
        await asyncio.gather(farmer.play(room, log), feeder.play(room, log))
        await farmer.look_at_standing(room)

    async def by_fresh_guests(way, guests):
        farmer = await account(f"{guests} fresh guests, each {way}").sign_up()
        for _ in range(guests):
            await feed(farmer, await account(way).sign_in())
        return farmer

    async def by_a_ring(way):
        farmer = await account(f"a ring of {RING}, each {way}").sign_up()
        for feeder in [await account(way).sign_up() for _ in range(RING - 1)] * MEETINGS_A_DAY:
            await feed(farmer, feeder)
        return farmer

    ways = ("resigns", "plays to lose")
    fresh = map(by_fresh_guests, ways, (options.resigning, options.losing))
    return await asyncio.gather(*fresh, *map(by_a_ring, ways))


async def _play_on(parties, matches):
    """Those of a party queue at the same moment, in the hope of one table."""
    log = Log()

    async def visit(person):
        with suppress(TimeoutError):
            if room := await person.visit(log, PATIENCE):
                await person.look_at_standing(room)
            return True

    async def again_and_again(party):
        while min(person.played for person in party) < matches:
            await asyncio.sleep(random.expovariate(1 / REST))
            were_served = all(await asyncio.gather(*map(visit, party)))
            if not were_served and all(game.done() for game in log.games):
                return  # too few are left to make a table

    for party in parties:
        for person in party:
            await person.sign_up()
    await asyncio.gather(*map(again_and_again, parties))
