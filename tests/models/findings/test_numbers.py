import tensorflow as tf

from tfradannot.models.findings.network import rounded


def as_read(words):
    return [word.decode() for word in rounded(tf.constant(words)).numpy()]


def test_a_number_keeps_its_first_digit():
    hundredths = range(100_000)
    expected = [
        f"0.{each // 10}" if each < 100 else str(each)[0] + ("0" if each >= 1000 else "") for each in hundredths
    ]
    assert as_read([f"{each / 100:.2f}" for each in hundredths]) == expected
    assert as_read([str(each) for each in range(1, 1000)]) == expected[100::100]


def test_years_and_words_are_left_alone():
    words = ["2019", "0", "no", "."]
    assert as_read(words) == words
