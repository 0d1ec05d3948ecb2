import numpy as np

from adjspark.results.describing import describe


def test_a_word_that_fits_a_second_group_says_so(planted):
    words = planted.results.judgements.portraits(["cold", "hot", "bad", "good", "legal"])
    planted_groups = np.array([0, 0, 1, 1, 2])
    odds = np.where(planted_groups[:, None] == planted_groups, 3, -5).astype(np.float32)
    odds[1, 2:4] = odds[2:4, 1] = 1
    groups = describe(planted.results.judgements, words, odds, [[0, 1], [2, 3], [4]])
    ids = {word: group.id for group in groups for word in group.adjectives}
    members = {member.adjective: member for group in groups for member in group.members}
    assert {word: m.also_fits for word, m in members.items() if m.also_fits} == {"hot": ids["good"]}
    assert members["hot"].confidence == groups[0].cohesion == round(1 / (1 + np.exp(-3)), 3)
    assert groups[-1].adjectives == ["legal"]
