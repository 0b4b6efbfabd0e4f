"""Table talk: the words for hands, cards, bets and sources, which every kind of question shares."""
