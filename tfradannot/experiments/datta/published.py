"""The figures that Datta et al. 2020 print for Rad-SpRL: means of 5 times 10 folds."""

# Table 6: precision, recall, F1, and the half-width of F1's 95% interval.
INDICATORS = {
    "Bi-LSTM CRF": (84.73, 92.38, 88.33, 0.56),
    "BERT large": (94.07, 83.54, 87.85, 2.49),
    "BERT large, MIMIC": (90.69, 91.60, 91.08, 3.68),
    "XLNet large": (88.62, 94.40, 91.29, 0.70),
}
# Tables 7 and 8: the same for all four roles together, with gold and with predicted indicators.
ROLES_OVERALL = {
    "gold": {
        "Bi-LSTM CRF": (89.0, 86.4, 87.6, 0.55),
        "BERT large": (88.8, 92.4, 90.5, 0.42),
        "BERT large, MIMIC": (89.5, 93.3, 91.4, 0.54),
        "XLNet large": (91.6, 94.2, 92.9, 0.38),
    },
    "predicted": {
        "Bi-LSTM CRF": (78.8, 83.1, 80.8, 0.76),
        "BERT large": (85.1, 75.2, 79.3, 2.16),
        "BERT large, MIMIC": (84.8, 86.6, 85.6, 0.65),
        "XLNet large": (82.1, 89.1, 85.4, 0.65),
    },
}
