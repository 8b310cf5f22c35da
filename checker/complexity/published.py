"""Tanguy and Tulechki (2009), Table 2: each feature's loadings on their five factors, as printed."""

LOADINGS = {
    "word_length": (0.06, -0.12, -0.19, 0.68, -0.25),
    "numerals": (0.12, 0.09, -0.17, -0.55, 0.07),
    "sent_length": (0.35, 0.17, -0.27, -0.01, -0.05),
    "function_words": (0.17, 0.26, 0.46, -0.02, 0.0),
    "node_ratio": (0.32, -0.26, 0.19, 0.0, 0.09),
    "coordinations": (0.23, 0.19, -0.18, 0.0, 0.0),
    "prep_a_de": (0.12, -0.30, -0.22, -0.33, -0.02),
    "pronoun_incidence": (0.08, 0.35, 0.42, -0.06, 0.02),
    "synt_span": (0.30, -0.12, 0.19, -0.01, 0.01),
    "object_length": (0.24, -0.22, 0.07, -0.03, 0.23),
    "subordinations": (0.21, 0.32, -0.05, 0.03, -0.08),
    "complex_tense": (0.21, 0.27, -0.12, 0.05, -0.10),
    "verb_saturation": (0.26, -0.06, 0.34, -0.02, -0.22),
    "synt_depth": (0.34, -0.19, -0.13, -0.05, 0.06),
    "prep_other": (0.09, -0.13, 0.07, 0.28, 0.45),
    "subject_length": (0.16, -0.22, 0.09, -0.06, -0.60),
    "commas": (0.01, 0.12, -0.18, -0.11, -0.24),
    "nominalisation": (0.28, 0.11, -0.25, 0.04, -0.09),
    "np_incidence": (0.23, -0.32, -0.05, -0.06, 0.01),
    "infinitive": (0.21, 0.17, -0.20, 0.09, 0.41),
    "relative_pronoun": (0.20, 0.26, -0.12, 0.05, -0.06),
}

#: Their factor 5 falls as the subject grows. Our `subject` rises with it.
SIGNS = (1, 1, 1, 1, -1)
