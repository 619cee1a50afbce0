"""What The Prediction's pages state in words, or in numbers that are typed."""

from docs.prediction.code import counting, design, index
from puzzles.prediction import VIDEO, Grid, Stage, Trick, reachable, removal_chances, verify

DARK, LIGHT = [1, 3, 5, 7, 9], [2, 4, 6, 8]
SLIPS = [VIDEO.with_moves(n, stage.moves - 1) for n, stage in enumerate(VIDEO.stages, 1)]


def test_the_trick_takes_every_game_from_3_to_9():
    assert list(VIDEO.start) == [index.START] == [3]
    assert (verify(VIDEO).sound, verify(VIDEO).final) == (True, [index.END])
    assert index.END == 9


def test_the_calls_and_the_removals_are_the_videos():
    assert [stage.moves for stage in VIDEO.stages] == [1, 7, 3, 7, 5, 9, 3, 1]
    assert [field for stage in VIDEO.stages for field in stage.remove] == [3, 4, 1, 2, 7, 6, 5, 8]


def test_the_dots_settle_into_two_patterns():
    spread = [index.after(moves) for moves in range(1, 7)]
    assert spread == [[2, 6], [1, 3, 5, 9], LIGHT, DARK, LIGHT, DARK]
    assert index.after(10**12) == DARK


def test_players_take_turns_on_light_and_dark_and_the_other_colour_goes():
    for result, yours in zip(verify(VIDEO).stages, [LIGHT, DARK] * 4, strict=True):
        assert set(result.after) <= set(yours)
        assert set(result.stage.remove).isdisjoint(yours)


def test_every_stage_is_played_on_one_piece_of_at_least_two_notes():
    for result in verify(VIDEO).stages:
        fields = result.grid.fields
        reached = {f for moves in range(9) for f in reachable(result.grid, fields[:1], moves)}
        assert reached == set(fields)
        assert len(fields) >= 2


def test_two_moves_into_stage_2_there_are_twelve_games_on_four_notes():
    first, second = (verify(VIDEO.with_moves(2, moves)).stages[1].after for moves in (1, 2))
    assert (first[5], first[9], second[8]) == (2, 1, 3)
    assert (sum(second.values()), len(second)) == (12, 4)


def test_the_table_of_games_is_what_playing_them_gives():
    counted = [row[-1] for row in counting.stages[1:]]
    assert counted[:3] + counted[-1:] == ["2", "1,548", "15,588", "167,328,239,616"]
    assert abs(counting.years - 167_328_239_616 / 31_557_600) < 50


def test_the_trick_works_from_the_dark_notes_alone():
    assert index.good_starts == DARK


def test_a_slip_and_its_opposite_are_survived_only_sometimes():
    assert 0 < sum(removal_chances(VIDEO.with_moves(2, 6).with_moves(3, 4))) < 1


def test_removing_the_middle_of_three_leaves_the_player_stuck():
    trick = Trick(Grid(1, 3), [2], [Stage(1, [2]), Stage(1)])
    assert verify(trick).counterexample.reason == "stuck"


def test_neighbours_who_make_as_many_moves_never_meet():
    for moves in range(10):
        assert set(reachable(VIDEO.grid, [1], moves)).isdisjoint(reachable(VIDEO.grid, [2], moves))


def test_the_trick_on_the_ring_is_the_one_that_the_steps_describe():
    assert design.GOING == [1, 4, 7, 2, 8, 3, 9]
    assert [stage.moves for stage in design.TRICK.stages] == [5, 3, 5, 7, 6, 7, 6]
    assert (verify(design.TRICK).sound, verify(design.TRICK).final) == (True, [6])


def test_a_call_is_odd_just_when_the_players_match_the_note_that_goes():
    for result in verify(design.TRICK).stages:
        colours = {field in DARK for field in (*result.before, *result.stage.remove)}
        assert (len(colours) == 1) == (result.stage.moves % 2 == 1)


def test_after_a_slip_in_stage_2_every_removal_is_a_risk_and_the_last_is_certain():
    results = verify(design.SLIP).stages
    assert set(results[1].after) <= set(LIGHT)
    assert all(result.stage.remove[0] in result.after for result in results[1:])
    assert list(results[-1].after) == [8]


def test_nobody_outlasts_a_slip():
    assert not any(verify(slip).final for slip in SLIPS)


def test_most_slips_can_go_unpunished_for_two_more_stages():
    late = [any(removal_chances(slip)[stage + 2 :]) for stage, slip in enumerate(SLIPS)]
    assert sum(late) > len(late) / 2


def test_a_call_of_three_does_the_job_of_the_call_of_nine():
    assert verify(VIDEO.with_moves(6, 3)).sound
