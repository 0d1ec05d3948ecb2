from collections import Counter

import pytest
from scipy.stats import chi2_contingency

from adjspark.cli.main import main
from adjspark.query.contrast import log_likelihood


def g_test(count, other_count, size, other_size):
    cells = [[count, size - count], [other_count, other_size - other_count]]
    return chi2_contingency(cells, correction=False, lambda_="log-likelihood").statistic


@pytest.mark.parametrize("cells", [(5, 0, 100, 100), (20, 5000, 1000, 10**6), (7, 1, 7, 9), (3, 3, 50, 50)])
def test_the_statistic_equals_scipys(cells):
    assert log_likelihood(*cells) == pytest.approx(g_test(*cells), abs=1e-9)


def test_a_rare_word_does_not_outrank_a_common_one_for_its_ratio():
    assert log_likelihood(6, 0, 10**4, 10**4) < log_likelihood(300, 100, 10**4, 10**4)


@pytest.mark.parametrize("noun", [None, "carpet"])
def test_the_lists_equal_a_plain_computation(guest_run, guest_mentions, noun):
    found = guest_run.contrast("score<=4", "score>=9", noun)
    chosen = guest_mentions[guest_mentions.noun == noun] if noun else guest_mentions
    sides = [chosen.query(condition) for condition in ("score<=4", "score>=9")]
    assert [(s.documents, s.mentions) for s in found.sides] == [(s.document.nunique(), len(s)) for s in sides]
    for words, (own, other) in ((found.first, sides), (found.second, sides[::-1])):
        counts, others = (Counter(side[~side.negated].adjective) for side in (own, other))
        commoner = [word for word in counts if counts[word] / len(own) > others[word] / len(other)]
        scores = {word: g_test(counts[word], others[word], len(own), len(other)) for word in commoner}
        telling = sorted((word for word in scores if scores[word] >= 6.63), key=lambda word: -scores[word])
        assert [(each.adjective, each.count, each.other_count) for each in words] == [
            (word, counts[word], others[word]) for word in telling
        ]
        assert all(each.example.document in set(own.id) for each in words)
    assert "filthy" in [each.adjective for each in found.first]
    assert "spotless" in [each.adjective for each in found.second]


def test_a_negated_word_counts_apart(guest_run):
    found = guest_run.contrast("score<=4", "score>=9", "towels")
    assert found.first_negated[0].adjective == found.second[0].adjective == "clean"


def test_the_command(guest_run, job, capsys):
    command = ["contrast", guest_run.folder.place.url, "score<=4", "score>=9"]
    assert job(*command, "carpet") == job(*command, "--noun", "carpet") != job(*command)
    assert (
        job(*command, "--where", "tags=spa")["sides"][0]["documents"] < job(*command)["sides"][0]["documents"]
    )
    assert "score<=4 and tags=zoo" in job(*command, "--where", "tags=zoo")["error"]
    for extra, expected in (
        ([], "not clean"),
        (["--csv"], "score<=4,clean,True"),
        (["soup"], "too few to tell"),
    ):
        assert main([*command, *extra]) == 0 and expected in capsys.readouterr().out
