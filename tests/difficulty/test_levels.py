import subprocess
import sys

import pytest

from checker.difficulty.levels import describe, file_difficulty
from checker.languages import LANGUAGES, language_data
from tests.samples import ROOT


def test_a_file_is_the_mean_of_its_sentences():
    assert file_difficulty([(2.0, 12, "paragraph"), (4.0, 40, "step")]) == 3


def test_fragments_and_labels_count_for_less():
    assert file_difficulty([(4.0, 20, "paragraph"), (1.0, 2, "item")]) == 3.5
    assert file_difficulty([(4.0, 20, "paragraph"), (1.0, 10, "heading")]) == 3.4


def test_a_file_with_no_sentence_has_no_difficulty():
    assert file_difficulty([]) is None
    assert file_difficulty([(1.0, 0, "cell")]) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_words_every_reason(language):
    assert language_data(language, "reasons").keys() == language_data("en", "reasons").keys()
    assert "{x}" in describe(("rare_words", "{x}"), language)


def test_a_cached_run_needs_no_numpy():
    code = "import sys, checker.difficulty.levels; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
