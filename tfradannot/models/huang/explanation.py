"""How the model came to one report's annotation."""

from typing import NamedTuple

import numpy as np


class Explanation(NamedTuple):
    source_words: list[str]  # as the encoder read them: in lower case, with its markers
    output_terms: list[str]  # one a step: headings, qualifiers and `;`, or `normal` alone
    attention: np.ndarray  # [steps, words]
    generation_probability: np.ndarray  # [steps]: p_gen
    copied: np.ndarray  # [steps]: whether copying gave the term more of its probability than generating did
