from games.play.sockets.rounds import Rounds


def test_a_sweep_takes_a_few_and_everybody_gets_a_turn():
    rounds, everybody = Rounds(4), set(range(10))
    first = rounds.next(everybody)
    everybody.remove(min(everybody - set(first)))
    turns = [first, rounds.next(everybody), rounds.next(everybody)]
    assert list(map(len, turns)) == [4, 4, 1]
    assert set().union(*turns) == everybody


def test_doubt_brings_full_rounds_for_a_while():
    rounds = Rounds(4)
    rounds.doubt()
    assert [len(rounds.next(range(10))) for _ in range(4)] == [10, 10, 10, 4]
