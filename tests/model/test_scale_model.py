import json
import shutil

import numpy as np
import pytest

import adjspark
from adjspark.errors import AdjsparkError
from adjspark.model import reference, scale_model, vectors
from adjspark.model.prior import NO_PROPERTY, SHIPPED, load_prior
from adjspark.model.scale_model import ScaleModel
from adjspark.model.weights import load_weights


def test_the_prior_is_large_enough_and_small_enough():
    prior = load_prior()
    assert len(prior.words) >= 20_000 and SHIPPED.stat().st_size < 25e6
    assert prior.starts[-1] == len(prior.senses) and np.diff(prior.starts).min() > 0
    assert prior.senses.property.min() >= NO_PROPERTY and prior.senses.property.max() < len(prior.names)
    assert np.abs(prior.senses.valence).max() <= 1
    assert np.add.reduceat(prior.senses.share, prior.starts[:-1]).max() < 1.05


def test_the_stored_model_is_the_one_made_afresh(planted):
    words, fresh = ["hot", "tepid", "cold", "legal"], ScaleModel.fit(planted.totals, load_weights())
    for question in ("same_property", "same_side", "strengths", "gradability", "valences"):
        answers = [getattr(each, question)(each.transform(words)) for each in (planted.results.model, fresh)]
        np.testing.assert_array_equal(*answers)


@pytest.mark.parametrize("own", [None, "applies", "outdated"])
def test_a_model_of_another_release_is_fitted_again_but_never_with_other_weights(
    planted, tmp_path, no_spark, own
):
    folder, weights = shutil.copytree(str(planted.folder.place), tmp_path / "run"), tmp_path / "weights.json"
    weights.write_text(
        json.dumps({"intensity": {name: -w for name, w in load_weights()["intensity"].items()}})
    )
    before = adjspark.cluster(folder, weights=own and weights).strengths(["hot", "tepid"])
    manifest = max(folder.glob("snapshots/*/snapshot.json"))
    contents = json.loads(manifest.read_text())
    contents["facts"]["model"]["version"] = "0"
    manifest.write_text(json.dumps(contents))
    for array in manifest.parent.glob("model/fitted*"):
        array.unlink()
    if own != "outdated":
        assert adjspark.open_run(folder).strengths(["hot", "tepid"]) == before
        return
    np.save(manifest.parent / "model/weights.npy", np.frombuffer(b'{"intensity": {"gone": 1}}', np.uint8))
    assert adjspark.open_run(folder).order(["warm", "hot"]) == [["hot"], ["warm"]]
    with pytest.raises(AdjsparkError, match="your own weights.*adjspark fit"):
        adjspark.open_run(folder).strengths(["hot", "tepid"])


def test_odds_do_not_depend_on_the_other_words_or_on_blocks(planted, monkeypatch):
    model = planted.results.model
    words = model.reference.adjectives
    whole = model.same_property(model.transform(words))
    np.testing.assert_allclose(model.same_property(model.transform(words[3:6])), whole[3:6, 3:6], atol=1e-3)
    np.testing.assert_allclose(
        sum(model.contributions(*[model.transform(words)] * 2).values()), whole, atol=1e-3
    )

    monkeypatch.setattr(vectors, "BLOCK", 4)
    monkeypatch.setattr(scale_model, "WIDEST", 8)
    monkeypatch.setattr(reference, "ROWS_AT_ONCE", 200)
    in_blocks = ScaleModel.fit(planted.totals, load_weights())
    np.testing.assert_allclose(in_blocks.same_property(in_blocks.transform(words)), whole, atol=0.05)


def test_a_word_is_described_alike_from_its_counts_and_from_the_stored_arrays(planted):
    model = planted.results.model
    afresh, stored = model.reference.transform(planted.totals, ["hot"]), model.transform(["hot"]).features
    for part, name in (
        ("vectors", "fine"),
        ("vectors", "nouns"),
        ("around", "smooth"),
        ("around", "hubness"),
    ):
        np.testing.assert_allclose(
            *(getattr(getattr(each, part), name) for each in (afresh, stored)), atol=0.01
        )


def test_the_nearest_neighbour_is_never_the_word_itself_and_never_skipped(planted, monkeypatch):
    monkeypatch.setattr(reference, "LEAST_SIZE", 2)
    model = ScaleModel.fit(planted.totals, load_weights())
    assert "tepid" not in model.reference.adjectives
    for word in ("tepid", "hot"):
        features = model.transform([word]).features
        cosines = dict(
            zip(
                model.reference.adjectives,
                model.reference.words.vectors.fine @ features.vectors.fine[0],
                strict=True,
            )
        )
        cosines.pop(word, None)
        assert model.reference.adjectives[features.around.neighbours.argmax()] == max(
            cosines, key=cosines.get
        )
