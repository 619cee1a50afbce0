"""The pictures show what their sentences claim, judged by playing the games out one by one."""

from collections import Counter

from docs.prediction.code import counting, design, index, shapes
from puzzles.prediction import VIDEO


def adjacent(a, b):
    return abs((a - 1) // 3 - (b - 1) // 3) + abs((a - 1) % 3 - (b - 1) % 3) == 1


def step(players, present=range(1, 10)):
    return [b for a in players for b in present if adjacent(a, b)]


def notes(scene):
    return {int(s.name[5:]): s.at for s in scene.shapes if s.name.startswith("note ")}


def under(scene, shape):
    """The field whose note is nearest to a shape."""
    places = notes(scene)
    return min(places, key=lambda field: abs(complex(*places[field]) - complex(*shape.at)))


def counts(scene):
    """The number that shows on each note."""
    tags = (shape for shape in scene.shapes if shape.tone == "blue")
    return {under(scene, tag): int(tag.inside[-1].text) for tag in tags}


def dotted(scene):
    return {under(scene, shape) for shape in scene.shapes if shape.name.startswith("dot ")}


def crossed(scene):
    (cross,) = (shape for shape in scene.shapes if shape.name == "cross")
    return under(scene, cross)


def test_the_pictures_find_all_of_the_games_symbols():
    assert len(set(shapes.SYMBOLS)) == 9


def test_the_dots_spread_as_players_do():
    players = [3]
    for scene in index.spreading()[1:]:
        assert dotted(scene) == set(players)
        players = step(players)


def test_each_stage_shows_every_player_and_crosses_out_none():
    players, present = {3}, set(range(1, 10))
    shown = dict(zip((1, 2, 3, 5, 8), index.calls()[:-1], strict=True))
    for number, stage in enumerate(VIDEO.stages, 1):
        for _ in range(stage.moves):
            players = set(step(players, present))
        if scene := shown.get(number):
            assert (set(notes(scene)), dotted(scene)) == (present, players)
            assert crossed(scene) in present - players
        present -= set(stage.remove)


def test_the_careless_order_removes_nobody_and_strands_somebody():
    *safe, last = index.stranding()
    assert all(crossed(scene) not in dotted(scene) for scene in safe)
    (stuck,) = (under(last, shape) for shape in last.shapes if shape.name == "tag Stuck")
    assert stuck in dotted(safe[-1])
    assert not step([stuck], notes(last))


def test_the_counts_are_those_of_games_played_one_by_one():
    scenes, players, games = counting.counting(), [2, 6], []
    for _ in range(8):
        games.append(Counter(players))
        players = step(players, set(range(1, 10)) - {3})
    for place, moves in (0, 0), (2, 1), (4, 2), (5, 7):
        assert counts(scenes[place]) == games[moves]


def test_the_two_players_move_legally_and_never_meet():
    anns, bobs = zip(*design.CHASE, strict=True)
    assert all(map(adjacent, anns, anns[1:]))
    assert all(map(adjacent, bobs, bobs[1:]))
    assert all(ann != bob for ann, bob in zip(anns, bobs, strict=True))


def test_the_zigzag_is_a_legal_walk():
    assert all(map(adjacent, index.WALK, index.WALK[1:]))


def test_the_ring_shows_each_call_before_and_after_it_is_made():
    *stages, last = design.choosing()
    assert [crossed(scene) for scene in stages] == [1, 1, 2, 8, 8]
    on_dark = [{field % 2 == 1 for field in dotted(scene)} for scene in stages]
    assert on_dark == [{True}, {False}, {True}, {True}, {True}]
    assert dotted(last) == {6}


def test_every_frame_of_the_film_is_in_one_piece():
    for scene in design.building():
        reached = {6}
        for _ in range(8):
            reached.update(step(reached, notes(scene)))
        assert reached == set(notes(scene))


def test_after_a_slip_the_cross_is_always_on_a_dot():
    assert all(crossed(scene) in dotted(scene) for scene in design.miscounting())
