import pytest

from rubik import Cube, Move


def test_numbering():
    cube = Cube()
    assert " ".join(node.name for node in cube.corners) == "ULB UBR UFL URF DBL DRB DLF DFR"
    assert " ".join(node.name for node in cube.edges) == "UB UL UR UF LB LF LD FR FD RB RD BD"
    assert "".join(node.name for node in cube.centers) == "ULFRBD"
    assert (cube.coins, cube.aretes, cube.milieux) == (cube.corners, cube.edges, cube.centers)
    assert " ".join(map(str, Move)) == "R R' L L' F F' B B' U U' D D'"


def test_neighbors():
    cube = Cube()
    assert {move: node.number for move, node in cube.edges[0].neighbors.items()} == {
        8: 1,
        9: 2,
        6: 9,
        7: 4,
    }
    for nodes, links in ((cube.edges, 4), (cube.corners, 6), (cube.centers, 0)):
        assert {len(node.neighbors) for node in nodes} == {links}


@pytest.mark.parametrize("move", Move)
def test_a_node_takes_its_neighbors_colors(move):
    cube = Cube.random(1)
    graph = cube.graph()
    expected = {node: node.colors for node in graph}
    for node, source, link in graph.edges(data=True):
        if link["move"] == move:
            assert node.neighbors[move] is source
            expected[node] = source.colors[link["shift"] :] + source.colors[: link["shift"]]
    cube.apply([move])
    assert {node: node.colors for node in graph} == expected
    assert (len(graph), graph.number_of_edges()) == (26, 96)
