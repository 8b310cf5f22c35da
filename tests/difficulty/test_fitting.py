import numpy as np
import pytest

from checker.difficulty.model import DifficultyModel
from training.difficulty.fitting import fit_model
from training.difficulty.labelled import HERE


def test_fitting_recovers_a_model_and_drops_a_signal_that_lowers_the_level():
    counts = np.random.default_rng(0).integers(1, 40, (2000, 3))
    signals = [dict(zip(("words", "load", "names"), row, strict=True)) for row in counts.tolist()]
    truth = DifficultyModel(0.5, {"words": 0.8, "load": 0.4, "names": -0.05})
    fitted = fit_model(signals, np.array([truth.level(row) for row in signals]), np.ones(len(signals)))
    assert fitted.weights == pytest.approx({"words": 0.8, "load": 0.4, "names": 0}, abs=0.1)
    assert fitted.weights["names"] == 0


def test_the_expert_rules_hold_on_their_examples(cxcheck):
    run = cxcheck("rules", "test", str(HERE / "expert_rules"))
    assert (run.status, run.out) == (0, "Examples: 48 right, 0 wrong\n")
