"""Games as the columns of a table."""

import pytest

from trainer.engine.games import GAMES
from trainer.engine.house import as_played
from trainer.study.lessons.differences import Aspect
from trainer.study.lessons.side_by_side import side_by_side


def test_a_cell_is_marked_where_it_differs_from_the_one_on_its_left():
    (table,) = side_by_side([GAMES["razz"], as_played(GAMES["razzdeucey"], deal="super"), GAMES["badeucey"]])
    marks = {aspect: [cell.differs for cell in cells] for aspect, cells in table.rows.items()}
    assert marks[Aspect.ACE] == marks[Aspect.POT] == marks[Aspect.BEST_LOW] == [False, True, False]
    assert marks[Aspect.DEAL] == [False, False, True]
    assert marks[Aspect.DISCARDS] == marks[Aspect.FORCED_BET] == [False, True, True]
    assert Aspect.QUALIFIER not in marks and Aspect.KEY_CARD not in marks


@pytest.mark.parametrize(("count", "sizes"), [(1, [1]), (4, [4]), (5, [3, 2]), (9, [3, 3, 3]), (12, [4, 4, 4])])
def test_many_games_are_shared_out_evenly_and_in_order(count, sizes):
    games = list(GAMES.values())[:count]
    tables = side_by_side(games)
    assert [len(table.games) for table in tables] == sizes
    assert [game for table in tables for game in table.games] == games


def test_any_game_has_words_for_every_row_of_any_other():
    for first in GAMES.values():
        for second in GAMES.values():
            (table,) = side_by_side([first, second])
            assert all(cell.words for cells in table.rows.values() for cell in cells)
