"""Shapes against brute force, and networks against NetworkX."""

from itertools import islice, product
from random import Random

import networkx
import numpy as np
import pytest
from rules.small_games import ADVANCED, Sitting, project
from support import refusal

import punchboard
from rules_engine import Decision, IllegalMove
from rules_engine.play import play, random_bot
from rules_engine.testing import check_game

EXAMPLES = {folder.name: folder for folder in ADVANCED}
SHAPES = {
    "Ell": "X./X./XX",
    "Tee": "XXX/.X.",
    "Ess": ".XX/XX.",
    "Bar": "XXX",
    "Cup": "X.X/XXX",
    "Dot": "X",
    "Box": "XX/XX",
}
SEW = "[choose: {sew: {pick: {patch: discard, spot: quilt}, do: [lay: {piece: patch, on: spot}]}}]"
PATCHES = "name,count,shape\n" + "".join(f"{name},3,{shape}\n" for name, shape in SHAPES.items())


def footprints(shape, laid, around):
    """Each set of squares that the shape can cover, by turning and flipping an array."""
    array = np.array([[sign == "X" for sign in row] for row in shape.split("/")])
    faces = [array, np.fliplr(array)] if laid == "turned or flipped" else [array]
    poses = [np.rot90(face, turns) for face in faces for turns in range(1 if laid == "as printed" else 4)]
    return {
        frozenset((x + dx, y + dy) for dy, dx in zip(*np.nonzero(pose), strict=True))
        for pose in poses
        for x, y in around
    }


def squares(game, state, piece=None):
    table = state.table
    pieces = [piece] if piece else [one for place, lying in table.contents.items() if ":" in place for one in lying]
    return frozenset(game.rules.places[place].xy for one in pieces for place in table.covered(one))


@pytest.mark.parametrize("laid", ["as printed", "turned", "turned or flipped"])
@pytest.mark.parametrize("size", [", size: [5, 4]", ""])
def test_each_way_to_lay_a_shape_is_offered_once(tmp_path, laid, size):
    zone = f"quilt: {{grid: square{size}, shapes: shape, laid: {laid}}}"
    table = {"discard": list(SHAPES)} if size else {"discard": list(SHAPES), "quilt": {"0,0": "Dot"}}
    sitting, rng = Sitting(tmp_path, table, cards=PATCHES, zones=zone, turn=SEW), Random(1)
    board = set(product(range(5), range(4))) if size else set(product(range(-12, 13), repeat=2))
    for _ in range(3):
        game, taken = sitting.game, squares(sitting.game, sitting.state)
        beside = {(x + dx, y + dy) for x, y in taken for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        for name in sitting["discard"][:3]:
            free = (one for one in footprints(SHAPES[name], laid, board) if one <= board and not one & taken)
            wanted = [one for one in free if size or one & beside]
            found = [
                squares(game, game.apply(sitting.state, move)[0]) - taken for move in sitting.moves if name in move
            ]
            assert sorted(map(sorted, found)) == sorted(map(sorted, wanted))
        sitting.play(rng.choice(sitting.moves))


def asked(folder, formula, position=None, **parts):
    turn = f'[choose: {{ask: [set: {{answer: "{formula}"}}]}}]'
    return Sitting(folder, position, counters="{answer: 0}", turn=turn, **parts).play("ask")["answer"]


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("each(quilt.rows, count(it, not it.is_empty))", [3, 1, 0]),
        ("count(quilt.columns, it.is_full) + quilt['b2'].row.count", 3),
        ("quilt.pieces.count * 10 + quilt.pieces.first.size", 14),
        ("[quilt.width, quilt.height]", [3, 2]),
        ("each(quilt.pieces.first.squares, it.name)", ["c1", "b1", "a1", "a2"]),
        ("each(quilt['a1'].row, it.worth)", [3, 2, 1]),
        ("sum(quilt.worth)", 10),
    ],
)
def test_rows_columns_and_the_values_of_squares(tmp_path, formula, value):
    cards = 'name,shape,worth\nEll,X./X./XX,"1,2,3,4"\n'
    zone = "quilt: {grid: square, size: 3, shapes: shape, squares: worth}"
    assert asked(tmp_path, formula, {"quilt": {"c1": {"piece": "Ell", "turn": 90}}}, cards=cards, zones=zone) == value


def test_a_shape_that_does_not_fit_says_why(tmp_path):
    zone = "quilt: {grid: square, size: 3, shapes: shape}"
    game = Sitting(tmp_path, {"discard": ["Bar", "Ell"], "quilt": {"c3": "Dot"}}, cards=PATCHES, zones=zone, turn=SEW)
    for move, why in (
        ("sew Bar b1", "stick out"),
        ("sew Bar a3", "cover another"),
        ("sew Ell b1 flipped", "not be flipped"),
    ):
        with pytest.raises(IllegalMove, match=why):
            game.play(move)
    assert "cards.csv:2:2:" in refusal(project(tmp_path, cards="name,shape\nOdd,X.X\n", zones=zone, turn=SEW))


@pytest.mark.parametrize(
    ("grid", "counts"),
    [("hex, size: 3", [54, 72]), ("hex-pointy, size: 2", [24, 30]), ("square, size: [3, 2]", [12, 17])],
)
def test_corners_and_sides_form_the_graph_of_the_grid(tmp_path, grid, counts):
    zones = f"land: {{grid: {grid}}}, corners: {{corners_of: land}}, sides: {{sides_of: land}}"
    assert asked(tmp_path, "[corners.count, sides.count]", zones=zones) == counts
    graph = networkx.Graph(map(tuple, asked(tmp_path, "each(sides, it.ends.number)", zones=zones)))
    neighbours = asked(tmp_path, "each(corners, sort(it.neighbours.number))", zones=zones)
    assert neighbours == [sorted(graph[corner]) for corner in sorted(graph)]
    for around in asked(tmp_path, "each(land, it.corners.number)", zones=zones):
        assert networkx.is_isomorphic(graph.subgraph(around), networkx.cycle_graph(4 if "square" in grid else 6))
    if "square" in grid:
        assert networkx.is_isomorphic(graph, networkx.grid_2d_graph(4, 3))


def longest_by_brute_force(graph, blocked):
    def onward(node, left):
        ways = [edge for edge in left if node in edge[:2]]
        ends = ((edge, edge[0] + edge[1] - node) for edge in ways)
        return max((edge[2] + (0 if end in blocked else onward(end, left - {edge})) for edge, end in ends), default=0)

    return max(onward(node, frozenset(graph.edges(data="cars"))) for node in graph)


@pytest.mark.parametrize("seed", range(30))
def test_connections_and_the_longest_way(tmp_path, seed):
    rng = Random(seed)
    graph = (
        networkx.gnm_random_graph(8, rng.randint(3, 11), seed)
        if seed % 5
        else networkx.disjoint_union(networkx.cycle_graph(3), networkx.cycle_graph(5))
    )
    networkx.set_edge_attributes(graph, {edge: rng.randint(1, 5) for edge in graph.edges}, "cars")
    links = ", ".join(f"l{a}{b}: {{from: t{a}, to: t{b}, cars: {cars}}}" for a, b, cars in graph.edges(data="cars"))
    zones = (
        f"towns: {{places: [{', '.join(f't{n}' for n in range(8))}]}}, routes: {{links_of: towns, places: {{{links}}}}}"
    )
    found = asked(tmp_path, "each(one in towns, each(towns, int(connected(routes, one, it))))", zones=zones)
    assert found == [[int(networkx.has_path(graph, a, b)) for b in range(8)] for a in range(8)]
    lengths = asked(tmp_path, "[longest(routes, it.cars), longest(routes, it.cars, [towns[2], towns[5]])]", zones=zones)
    assert lengths == [longest_by_brute_force(graph, ()), longest_by_brute_force(graph, (1, 4))]


@pytest.mark.parametrize("seed", range(6))
def test_the_way_round_obstacles(tmp_path, seed):
    graph, rng = networkx.grid_2d_graph(5, 4), Random(seed)
    names = {(x, y): f"{'abcde'[x]}{y + 1}" for x, y in graph}
    walls = rng.sample(sorted(graph)[1:], 6)
    graph.remove_nodes_from(walls)
    given = {
        "position": {"board": {names[wall]: "Pawn" for wall in walls}},
        "zones": "board: {grid: square, size: [5, 4]}",
    }
    steps, free = networkx.shortest_path_length(graph, (0, 0)), "those(board, it.is_empty)"
    paths = asked(tmp_path, f"each({free}, path(board['a1'], it, {free}).name)", **given)
    spots = {name: spot for spot, name in names.items()}
    for goal, path in zip(sorted(graph, key=lambda spot: spot[::-1]), paths, strict=True):
        assert len(path) == steps.get(goal, 0)
        assert not path or (spots[path[-1]] == goal and networkx.is_path(graph, [(0, 0), *map(spots.get, path)]))
    near = asked(tmp_path, f"reachable(board['a1'], 3, {free}).name", **given)
    assert sorted(near) == sorted(names[spot] for spot, count in steps.items() if 0 < count <= 3)


@pytest.mark.parametrize("folder", ADVANCED, ids=lambda folder: folder.name)
def test_an_example_is_short_has_no_hidden_counter_and_conforms(folder, monkeypatch):
    game = punchboard.load(folder).game
    assert len((folder / "game.yaml").read_text("utf-8").splitlines()) < 70
    assert all(counter.show for counter in game.rules.file.counters.values())
    monkeypatch.setattr(game, "bots", dict)
    check_game(game, games=1, players=[game.players[0]], tries=1)


def test_a_realm_of_dominoes_keeps_to_its_rule():
    game = punchboard.load(EXAMPLES["dominoes"]).game
    *_, last = islice(play(game, game.start(3), [random_bot] * 3, 2), 500)
    assert not isinstance(last.state.pending, Decision)
    for player, score in enumerate(last.state.pending.scores, 1):
        table, land = last.state.table, {}
        for piece in (
            one for place, lying in table.contents.items() if place.startswith(f"land@{player}") for one in lying
        ):
            cells = game.rules.box.of[piece].row.cells
            values = zip(cells["terrain"].split(", "), map(int, str(cells["crowns"]).split(", ")), strict=True)
            land |= dict(zip((game.rules.places[place].xy for place in table.covered(piece)), values, strict=True))
        assert np.ptp(list(land), axis=0).max() < 5
        graph = networkx.Graph(
            (a, b)
            for a, b in product(land, land)
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1 and land[a][0] == land[b][0]
        )
        assert score == sum(
            len(region) * sum(land[one][1] for one in region) for region in networkx.connected_components(graph)
        )
