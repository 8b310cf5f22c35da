import json

import numpy as np
import pytest

import checker
from checker.complexity.factors import FactorModel
from checker.complexity.features import FEATURES
from checker.complexity.fitting import fit_factors
from checker.complexity.published import LOADINGS, SIGNS
from checker.languages import FOLDER, LANGUAGES
from checker.result import DIMENSIONS

HEAVY_SUBJECT = (
    "Le joint du couvercle, la rondelle du bouchon, les quatre vis du capot et le filtre du réservoir principal "
    "sont usés."
)
#: For each dimension, a sentence that must score above the other.
PAIRS = {
    "length": (
        "Quand le voyant clignote, ouvrez le capot de la pompe et retirez le filtre qui est dessous.",
        "Ouvrez.",
    ),
    "verbal": (
        "Il dit qu'il viendrait quand on l'appellerait.",
        "Le contrôle du niveau de la cuve précède la mise en route de la pompe.",
    ),
    "connexity": (
        "Nous le lui donnons avec elle.",
        "Paris, 12 mars, réunion, inspection, 3 ateliers, discussions, conclusions.",
    ),
    "lexical": ("Désinfection systématique obligatoire avant utilisation.", "La vis 3 va de 4 à 6."),
    "subject": (HEAVY_SUBJECT, "Ouvrir le capot avec une clé, puis retirer le filtre."),
}


def first_sentence(text, **options):
    return checker.check(text=text, lang="fr", **options).files[0].sentences[0]


@pytest.mark.parametrize("factors", ["fitted", "published"])
@pytest.mark.parametrize("dimension", DIMENSIONS)
def test_each_dimension_means_its_name(dimension, factors):
    high, low = (first_sentence(text, factors=factors).dimensions[dimension] for text in PAIRS[dimension])
    assert high > low + 1.5


def test_an_extreme_score_names_what_drives_it():
    assert next(iter(first_sentence(HEAVY_SUBJECT).drivers["subject"].items())) == ("subject_length", 19)


@pytest.mark.parametrize("language", LANGUAGES)
def test_shipped_models_keep_the_published_loadings_and_stay_near_them(language):
    model = json.loads((FOLDER / language / "factors.json").read_text())
    assert model["published"]["subject"]["loadings"]["subject_length"] == 0.60
    assert min(factor["congruence"] for factor in model["fitted"].values()) > 0.75


def test_fitting_recovers_known_factors_as_standard_scores(write):
    rng = np.random.default_rng(0)
    loadings = np.array([LOADINGS[name] for name in FEATURES]) * SIGNS
    rows = rng.normal(size=(3000, 5)) @ loadings.T + rng.normal(scale=0.4, size=(3000, 21))
    model = fit_factors(rows)
    assert min(factor["congruence"] for factor in model["fitted"].values()) > 0.95
    scorer = FactorModel("fr", write("own.json", json.dumps(model)))
    scores = np.array([list(scorer.score(dict(zip(FEATURES, row, strict=True))).dimensions.values()) for row in rows])
    assert scores.mean(axis=0) == pytest.approx(0, abs=0.01)
    assert scores.std(axis=0) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("content", ["", "[]", '{"version": 2}', '{"version": 1, "means": {}}'])
def test_a_wrong_model_is_named(write, content):
    with pytest.raises(checker.CxcheckError, match=r"own\.json: not a factor model"):
        first_sentence("Ouvrez.", factors=write("own.json", content))
