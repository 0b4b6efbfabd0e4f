"""Accuracy and speed in words."""

from datetime import date

import pytest

from trainer.study.progress.trend import DayPoint, accuracy_words, speed_words

TODAY = date(2026, 3, 10).toordinal()


def test_accuracy_gives_the_latest_two_days():
    days = [DayPoint(TODAY - 9, 5, 0, None), DayPoint(TODAY - 7, 3, 2 / 3, None), DayPoint(TODAY, 10, 0.8, None)]
    assert accuracy_words(days, TODAY) == "Today you got 8 of 10 right (80%). On 3 Mar you got 2 of 3 right (67%)."
    assert accuracy_words(days[-1:], TODAY + 1) == "Yesterday you got 8 of 10 right (80%)."
    assert accuracy_words([], TODAY) == "You have not answered a question yet."


@pytest.mark.parametrize(
    ("before", "now", "how", "change"),
    [
        (1.4, 0.8, "quick enough", "faster than yesterday"),
        (1.25, 1.2, "a little slow", "about as fast as yesterday"),
        (1.0, 2.0, "kept a real table waiting", "slower than yesterday"),
    ],
)
def test_speed_is_told_against_the_table_and_the_day_before(before, now, how, change):
    words = speed_words([DayPoint(TODAY - 1, 5, 1, before), DayPoint(TODAY, 5, 1, now)], TODAY)
    assert how in words and change in words and "our own estimate" in words


def test_a_day_with_no_timed_answer_says_nothing_of_speed():
    untimed = DayPoint(TODAY, 5, 1, None)
    assert speed_words([untimed], TODAY) == "None of your answers has been timed yet."
    assert speed_words([DayPoint(TODAY - 1, 5, 1, 0.5), untimed], TODAY).startswith("Yesterday you were quick enough")
