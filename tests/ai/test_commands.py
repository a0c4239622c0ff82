import json
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from ai import warm as warming
from ai.arena.calibration_chart import chart as calibration_chart
from ai.arena.chart import chart
from ai.arena.command import main
from ai.arena.contest import Contest, Deal, play_deal, summarise
from ai.arena.table import positions
from ai.simple import standard
from games.engine.rules import PRESETS, Rules

ROOT = Path(__file__).parents[2]


def python(code, cwd=ROOT):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def test_arena_gives_the_same_result_on_any_number_of_cores(capsys):
    results = []
    for jobs in ("1", "2"):
        arguments = ["standard", "easy", "--hands", "20", "--seats", "3", "--transfer", "--json"]
        assert main([*arguments, "--jobs", jobs]) == 0
        result = json.loads(capsys.readouterr().out)
        results.append({name: value for name, value in result.items() if "_ms" not in name})
    assert results[0] == results[1]
    assert results[0]["hands"] == 21
    assert results[0]["rules"]["transfer"]


def test_a_bot_draws_level_with_itself(capsys):
    main(["greedy", "greedy", "--hands", "20", "--jobs", "1"])
    assert "score   50.0% ± 0.0%" in capsys.readouterr().out


def test_a_team_plays_each_deal_from_both_sides(capsys):
    main(["standard", "easy", "--preset", "teams", "--seats", "6", "--hands", "10", "--jobs", "1"])
    report = capsys.readouterr().out
    assert "10 hands" in report
    assert "fair share 50.0%" in report
    assert play_deal(Contest("easy", "easy", Rules(6, teams=True), 0), 0)[:2] == (1, 0)


def test_seats_waited_for_together_choose_from_one_position_and_move_in_any_order():
    asked, early = defaultdict(set), 0

    def player(seen, history):
        asked[len(history)].add(seen.seat)
        return standard(seen)

    states, histories = zip(*positions(PRESETS["quick"], 0, player), strict=True)
    for state, seen in zip(states, histories[-1][0][1:], strict=False):
        early += seen.move.seat in state.waiting[1:]
    assert early
    assert all(seats == set(states[moves - 1].waiting) for moves, seats in asked.items())


def test_summary_counts_a_draw_as_half_a_point_and_no_win():
    result = summarise([Deal(0, 1, [0.001]), Deal(2, 0, [0.003])], 2)
    assert result == pytest.approx((4, 0.375, 0.735, 0.25, 0.49, 0.5, 0.98, 2, 3, 3))


@pytest.mark.parametrize(
    "arguments", ["wizard", "easy --hands 0", "easy --jobs 0", "easy --seats 7"]
)
def test_arena_refuses_bad_arguments(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["easy", *arguments.split()])
    assert "error:" in capsys.readouterr().err


def test_arena_and_the_simple_levels_load_neither_django_nor_numba():
    output = python(
        "import sys, ai.hints, ai.analysis; from config.cli import main\n"
        "sys.argv = 'durak arena standard easy --hands 4 --jobs 1'.split(); main()\n"
        "print({'django', 'numba', 'numpy'} & set(sys.modules))"
    )
    assert "standard against easy: 4 hands" in output
    assert output.endswith("set()\n")


def test_warming_leaves_nothing_to_compile(warm, capsys):
    from ai.kernel import entry

    assert warming.is_warm()
    for name in ("replay", "rate_options", "rate_moves", "imagine", "play_out", "prove"):
        function = getattr(entry, name)
        # Not `cache_misses`: with a cold cache, one miss is how `warm_up` learns to start a child.
        assert len(function.signatures) == function.stats.cache_hits.total() == 1
    assert warming.main([]) == 0
    assert "compiled" in capsys.readouterr().out


def test_a_change_in_an_inlined_module_misses_the_cache(tmp_path):
    kernel = tmp_path / "kernel"
    kernel.mkdir()
    shutil.copy(ROOT / "ai/kernel/jit.py", kernel)
    (kernel / "outer.py").write_text(
        "from kernel.inner import inner\nfrom kernel.jit import entry_point\n"
        "@entry_point\ndef outer(): return inner()"
    )
    for answer in (1, 22):
        (kernel / "inner.py").write_text(
            f"from kernel.jit import compiled\n@compiled\ndef inner(): return {answer}"
        )
        assert python("from kernel.outer import outer; print(outer())", tmp_path) == f"{answer}\n"


@pytest.mark.parametrize(("name", "draw"), [("bots", chart), ("calibration", calibration_chart)])
def test_a_documented_chart_is_drawn_from_the_documented_results(name, draw):
    images = ROOT / "docs/images"
    results = [json.loads(line) for line in (images / f"{name}.jsonl").read_text().splitlines()]
    assert draw(results) + "\n" == (images / f"{name}.svg").read_text()
