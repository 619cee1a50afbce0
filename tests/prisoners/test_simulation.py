import math
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import prisoners as p
from puzzles.prisoners import _batches


@pytest.mark.parametrize("follow", [_batches.follow_in_lockstep, _batches.follow_in_segments])
@given(n=st.integers(1, 300), seed=st.integers(0, 999), data=st.data())
def test_the_fast_paths_match_the_plain_definition(follow, n, seed, data):
    k = data.draw(st.integers(0, n))
    rooms = _batches.shuffle(n, 6, np.random.default_rng(seed))
    failed = [
        [
            box - 1
            for loop in p.loops(slip + 1 for slip in room.tolist())
            if len(loop) > k
            for box in loop
        ]
        for room in rooms
    ]
    failures, first = follow(rooms, k)
    assert failures.tolist() == [len(team) for team in failed]
    assert first.tolist() == [min(team, default=n) for team in failed]


def test_boxes_plays_the_very_rooms_that_shuffled_deals():
    rng = np.random.default_rng(5)
    turns = [
        [p.search(boxes, i).found for i in range(1, 10)]
        for boxes in (p.shuffled(9, rng=rng) for _ in range(400))
    ]
    assert p.simulate(9, trials=400, rng=5) == p.Simulation(
        9,
        4,
        400,
        wins=sum(map(all, turns)),
        found_rate=sum(map(sum, turns)) / 3600,
        before_failure_rate=sum([*team, False].index(False) for team in turns) / 3600,
    )


@pytest.mark.parametrize("method", ["boxes", "cycles"])
@pytest.mark.parametrize("strategy", ["loop", "random"])
@pytest.mark.parametrize(
    ("n", "k"), [(1, 0), (1, 1), (2, 1), (4, 2), (7, 3), (9, 3), (9, 8), (100, 50)]
)
def test_the_rate_is_within_four_standard_errors_of_the_exact_chance(method, strategy, n, k):
    exact, trials = p.win_probability(n, k, strategy), 40_000
    result = p.simulate(n, k, trials=trials, strategy=strategy, method=method, rng=n + k)
    assert result.trials == trials
    assert abs(result.win_rate - exact) <= 4 * math.sqrt(exact * (1 - exact) / trials)
    if method == "boxes":
        assert result.found_rate == pytest.approx(k / n, abs=0.01)
        assert result.win_rate <= result.before_failure_rate <= result.found_rate


def test_wilson_matches_newcombes_published_examples():
    cases = [(81, 263), (15, 148), (0, 20), (1, 29)]
    ends = [round(end, 4) for case in cases for end in p.wilson_interval(*case)]
    assert ends == [0.2553, 0.3662, 0.0624, 0.1605, 0, 0.1611, 0.0061, 0.1718]


@pytest.mark.parametrize("method", ["boxes", "cycles"])
def test_memory_is_flat_in_the_trials(method):
    def peak(trials):
        tracemalloc.start()
        p.simulate(10, trials=trials, method=method, rng=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(50_000) * 1.5 > peak(1_000_000)
