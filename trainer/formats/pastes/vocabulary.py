"""The English that the reader knows, in lower case, by what each word does to the cards near it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
ALSO_ENGLISH = _words("a as ah ad at ta ja aha jack")
"""Words that are also spelled like cards."""
NEVER_CARDS = _words("at acts asks ahah")
"""Unless they are written as cards are: AT, AcTs."""
SHOWS = _words("shows show showed showing shown tables tabled turns turned flips flipped reveals revealed with w")
HOLDS = SHOWS | _words(
    "has had have having holds held hold holding got gets made makes make plays played playing "
    "mucks mucked muck i've i'm he's she's dealt"
)
VERSUS = _words("vs v versus against beats beat beating or than over ties tie tied")
JOINS = _words("and but then while whereas so because if whether that when after")
CALLS = _words(
    "called calls calling announced announces announcing declared declares claimed claims miscalled miscalls "
    "misread read reads not didn't needed needs wanted drawing chasing discards discarded threw"
)
"""They lead to cards that a player spoke of, wished for or threw away."""
REPORTS = _words("said says say saying thinks thought insists insisted reckons")
SUPPOSES = _words("if suppose supposing imagine")
CORRECTIONS = _words("actually really sorry oops meant mean typo correction edit wait instead")
CATCHES = _words("caught catches rivered rivers drew draws hit hits spiked pulled plus river kicker")
VERDICTS = _words("wins win won is was beats takes scoops loses lost should would")
WINS = _words("won wins win lost loses takes took")
AMOUNT_BEFORE = _words(
    "pot collected collects bet bets raises raised stack stacks ante antes blinds rake stakes limit level table "
    "tournament paid cost chips players room zip"
)
AMOUNT_AFTER = _words("chips chip dollars bucks euros quid pot bb points")
AMOUNT_FILLERS = ARTICLES | _words("was is of about to in")
FOLDS = _words("folded folds fold folding")
DOUBTS = _words("not never didn't don't won't wouldn't should shouldn't would could almost nearly if why can")
COMMON = _words("common community shared")
DEAD = _words("dead burn burned burnt exposed flashed gone offered")
HOLE = _words("hole down underneath under downcards")
UP = _words("up showing board door upcard upcards")
RIVER = _words("river seventh 7th")
BRING_IN = _words("bring brings bringin bringing brought door doors")
STREETS = {"third": 3, "3rd": 3, "fourth": 4, "4th": 4, "fifth": 5, "5th": 5, "sixth": 6, "6th": 6}
FLUSHES = _words("flush suited suit clubs diamonds hearts spades")
HAND_KINDS = _words("low lo high hi perfect smooth rough straight flush pair paired trips full something")
TITLES = _words("one other another first second third last old young new big little this someone somebody mr mrs ms dr")
"""They belong to the name that follows, as in "the other guy"."""
DENIALS = _words("never nobody noone none neither almost nearly would could would've could've hadn't hasn't")
HAVING = _words("had has have held made make got hit")
OTHER_TIMES = _words(
    "last yesterday earlier later ago once before previous previously next week month year time tonight today now "
    "usually normally always another different"
)
ACTIONS = _words(
    "beat beats called calls raised raises reraised bet bets checked check scooped scoops outdrew rivered busted "
    "stacked tied ties chopped"
)
"""What one player does to another."""
SAMENESS = _words("same ditto likewise too also identical matched matching tied ties chopped chops")
STAFF = _words("dealer floor note edit update ps btw context source answer stakes total location fyi")
"""They may head a line, or have something, without being in the hand."""
FILLERS = _words(
    "just still already finally also only even ok okay well hey yo lol guys folks honestly apparently basically "
    "obviously clearly anyway meanwhile unfortunately sadly luckily"
)
PLAIN = frozenset[str]().union(
    *(ARTICLES, HOLDS, FILLERS, FOLDS, ACTIONS, WINS, VERSUS, CATCHES, HOLE, UP, STREETS, HAND_KINDS, BRING_IN),
    _words(
        "who who's which what is was does do did to of at on in by for it his her my their your hand hands cards "
        "card showdown street end ended ends finished up out rolled pat stood stands went goes lose better best "
        "worse good between compare winner button btn started starts some guy buddy friend here there face "
        "badugi rainbow he she i me him and"
    ),
)
"""All that may stand before a hand in its clause, beside names. None of them puts the hand in doubt."""

PRONOUNS = {
    word: name
    for name, words in {
        "Me": "i me my mine i've i'm i'd",
        "Him": "he him his he's",
        "Her": "she her hers she's",
        "You": "you your yours u",
        "Them": "they them their theirs",
    }.items()
    for word in words.split()
}

ALSO_NAMES = _words("A Pat Chip BB")
"""In this spelling only."""
NEVER_NAMES = frozenset[str]().union(
    *(ARTICLES, HOLDS, VERSUS, JOINS, CALLS, REPORTS, CORRECTIONS, CATCHES, VERDICTS, WINS, AMOUNT_BEFORE, FOLDS),
    *(AMOUNT_AFTER, AMOUNT_FILLERS, DOUBTS, COMMON, DEAD, HOLE, UP, RIVER, BRING_IN, STREETS, FLUSHES, HAND_KINDS),
    *(DENIALS, FILLERS, SUPPOSES, OTHER_TIMES - TITLES),
    _words(
        "who who's whos what what's which how where does do did are were be been am it it's its this these those "
        "there here for from on at as ah by off out into also only just still already finally both all each no yes "
        "ok okay well hey hello lol please pls thanks hand hands card cards showdown street game question q ruling "
        "result winner best better worse good right today yesterday tonight night now ended ends finished rolled "
        "pat stood stands went goes we us our like seat player summary think guess sure between compare example "
        "quick help settle split half too again next final super pineapple respectively maybe perhaps"
    ),
)
