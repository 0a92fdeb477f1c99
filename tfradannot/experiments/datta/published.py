"""The figures that Datta et al. 2020 print for Rad-SpRL: means of 5 times 10 folds."""

# Table 6: precision, recall, F1, and the half-width of F1's 95% interval.
INDICATORS = {
    "Bi-LSTM CRF": (84.73, 92.38, 88.33, 0.56),
    "BERT large": (94.07, 83.54, 87.85, 2.49),
    "BERT large, MIMIC": (90.69, 91.60, 91.08, 3.68),
    "XLNet large": (88.62, 94.40, 91.29, 0.70),
}
# Tables 7 and 8, with gold and with predicted indicators: precision, recall and F1 of trajector, landmark, diagnosis,
# hedge and all four together, and the last F1's half-width. None stands for a figure that is illegible in our copy.
ROLES: dict[str, dict[str, tuple[float | None, ...]]] = {
    "gold": {
        "Bi-LSTM CRF": (
            88.8, 87.3, 88.0, 94.1, 89.9, 91.9, 76.6, 75.0, 75.2, 78.4, 76.3, 77.0, 89.0, 86.4, 87.6, 0.55,
        ),
        "BERT large": (
            89.7, 91.8, 90.7, 95.4, 96.1, 95.8, 72.7, 85.5, 78.4, 72.8, 84.1, 77.8, 88.8, 92.4, 90.5, 0.42,
        ),
        "BERT large, MIMIC": (
            91.2, 93.1, 92.1, 95.6, 96.6, 96.1, 72.3, 83.9, 77.4, 75.0, 86.1, 80.1, 89.5, 93.3, 91.4, 0.54,
        ),
        "XLNet large": (
            92.8, 94.1, 93.5, 96.1, 96.8, 96.4, 78.6, 88.0, 82.8, 79.6, 88.6, 83.7, 91.6, 94.2, 92.9, 0.38,
        ),
    },
    "predicted": {
        "Bi-LSTM CRF": (
            None, 83.9, 80.6, 83.0, 86.6, 84.7, 72.3, 72.2, 71.7, 71.5, 72.5, 71.6, 78.8, 83.1, 80.8, 0.76,
        ),
        "BERT large": (
            85.7, 73.9, 78.1, 90.0, 77.2, 82.8, 73.1, 75.3, 73.8, 71.4, 71.8, 71.1, 85.1, 75.2, 79.3, 2.16,
        ),
        "BERT large, MIMIC": (
            85.8, 85.9, 85.7, 89.6, 89.2, 89.3, 72.5, 83.0, 77.3, 72.0, 81.6, 76.3, 84.8, 86.6, 85.6, 0.65,
        ),
        "XLNet large": (
            82.3, 88.9, 85.3, 86.0, 90.9, 88.2, 73.8, 85.6, 79.0, 73.2, 85.3, 78.6, 82.1, 89.1, 85.4, 0.65,
        ),
    },
}  # fmt: skip
