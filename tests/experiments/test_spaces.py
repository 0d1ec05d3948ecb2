import pytest

from adjspark.errors import AdjsparkError
from adjspark.experiments.spaces import read_distances, read_points


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "first,second,distance,note\na,b,1.5,\na,c,2,unsure\nb,c,3,\n",
        "Distances;;\nDistance;Word 1;Word 2\n1,5;a;b\n2;A;c\n3;c;b\n3;b;c\n",
        ",a,b,c\na,0,1.5,2\nb,1.5,0,3\nc,2,3,0\n",
        "A title,,,\nword,c,a,b\na,2,0,1.5\nb,3,1.5,0\nc,0,2,3\n",
        "\ta\tb\tc\na\t\t\t\nb\t1.5\t\t\nc\t2\t3\t\n",
        "c,b,a,name,remarks\n2,1.5,0,a,checked\n3,0,1.5,b,\n0,3,2,c,ask Ann\n",
        "first,second,distance\na,b,１.５\na.,c,2\nb,c,3\n",
    ],
    ids=["pairs", "from a spreadsheet", "square", "reordered", "lower triangle", "names last", "as typed"],
)
def test_every_layout_gives_the_same_distances(text, saved):
    space = read_distances(saved(text))
    assert space.names == ["a", "b", "c"]
    assert space.distances.tolist() == [[0, 1.5, 2], [1.5, 0, 3], [2, 3, 0]]


@pytest.mark.parametrize("text", ["name,x,y\np,0,0\nq,-1.5,2\n", "Y;X;Label\n0;0;p\n2;−1,5;q\n"])
def test_points_are_euclidean(text, saved):
    space = read_points(saved(text))
    assert (space.names, space.points.tolist(), space.distances[0, 1]) == (
        ["p", "q"],
        [[0, 0], [-1.5, 2]],
        2.5,
    )


@pytest.mark.parametrize("row", ["1,200.5;0.5", "1.200,5;0,5", "1\u00a0200,5;0,5", "1'200.5;0.5"])
def test_thousands_marks_that_allow_one_reading(row, saved):
    assert read_points(saved(f"x;y\n{row}\n")).points.tolist() == [[1200.5, 0.5]]


def test_points_may_have_depth_and_no_names(saved):
    space = read_points(saved("x,y,z\n0,0,0\n1,2,2\n"))
    assert (space.names, space.distances[0, 1]) == (["1", "2"], 3)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (read_distances, "", "needs the columns"),
        (read_distances, "first,second,distance\na,b,1\na,c,2\n", "no distance between 'b' and 'c'"),
        (read_distances, "first,second,distance\na,b,1\na,b,2\n", ":3: .* another distance"),
        (read_distances, "first,second,distance\na,b,1\nb,a,2\n", "symmetric"),
        (read_distances, "first,second,similarity\na,b,1\nb,c,2\n", "needs the columns"),
        (read_distances, ",a,b\na,1,0.2\nb,0.2,1\n", "similarities"),
        (read_distances, ",a,b\na,0,1\nc,1,0\n", "only one edge has 'b'"),
        (read_points, "x;y\n1,234;5\n", ":2: cannot read '1,234'"),
        (read_points, "name,x,y\np,1,2\nTotal,1,2\n", ":3: a row of totals"),
        (read_points, "name,x,y\n#N/A,1,2\n", ":2: the name is #N/A"),
        (read_points, "x,y\n1,nan\n", "cannot read 'nan'"),
        (read_points, "name,x,y\np,0,0\nP,1,1\n", ":3: 'P' has a row already"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(read, text, cause, saved):
    with pytest.raises(AdjsparkError, match=cause):
        read(saved(text))
