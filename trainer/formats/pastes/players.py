"""From mentions to players: which runs of cards are hands, and which of those are one hand told twice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from trainer.engine.cards import ACE
from trainer.formats.pastes import vocabulary as words
from trainer.formats.pastes.clauses import Mention
from trainer.formats.pastes.holders import Holder
from trainer.formats.pastes.lookalikes import PLAYS, WHOLE
from trainer.formats.pastes.page import PastedText
from trainer.formats.pastes.runs import Run
from trainer.formats.pastes.tokens import Face, TokenKind

WHEEL = tuple(map(Face, (5, 4, 3, 2, ACE)))
ONE_A_LINE = "write each hand once, on its own line, as “Al: 8s 6d 4c 3h 2s”"


@dataclass(eq=False)
class PastedSeat:
    holder: Holder | None
    run: Run | None
    mentions: list[Mention] = field(default_factory=list)
    state: str = ""
    chips: str = ""
    has_button: bool = False

    @property
    def aliases(self) -> list[Holder | None]:
        return [self.holder, *(each.holder for each in self.mentions if each.holder and not each.holder.is_label)]


class Players:
    def __init__(self, page: PastedText, mentions: Sequence[Mention]) -> None:
        self.page, self.mentions = page, mentions
        self.seated: list[PastedSeat] = []
        self.common: Run | None = None
        self.unfinished: list[Mention] = []
        """Players of whom too little is told. They stop the paste unless they folded."""
        self._any_full = any(len(mention.run.known) >= PLAYS for mention in mentions)
        hands = [mention for mention in mentions if self._is_hand(mention)]
        for mention in mentions:
            if mention in hands:
                self._seat(mention)
        self.scraps = [mention for mention in mentions if mention not in hands]
        """Whatever else looks like cards."""
        self._check_one_deal()

    def named(self, holder: Holder | None) -> PastedSeat | None:
        return next((player for player in self.seated if holder and any(map(holder.is_same, player.aliases))), None)

    def _is_hand(self, mention: Mention) -> bool:
        run = mention.run
        if mention.is_denied:
            return False
        if run.tokens[0].kind is TokenKind.WHEEL:
            return self._is_held_wheel(mention)
        if mention.is_call or self.is_common(mention) or not run.known:
            return False
        if len(run.known) >= PLAYS:
            label = {word for word in mention.lead_words if word.isalpha()} - {"cards"}
            return not self.is_winnings(mention) and not (label and label <= words.DEAD)
        if not run.suited or mention.near & words.DEAD or mention.said & words.CATCHES:
            return False
        return not self._any_full or bool(run.hole) or mention.was_dealt or self._stands_alone(mention)

    def _stands_alone(self, mention: Mention) -> bool:
        """A few cards beside whole hands are a hand if they are all that is told of their holder."""
        others = (other for other in self.mentions if other is not mention and len(other.run.known) >= PLAYS)
        if mention.holder is None:
            return len(mention.run.known) > 1 and mention.is_listed and not any(map(mention.run.within, self._runs()))
        is_told = mention.said <= words.HOLDS | words.ARTICLES | words.UP | set(":([-")
        return is_told and not any(mention.holder.is_same(o.holder) or mention.run.within(o.run) for o in others)

    def _runs(self) -> list[Run]:
        return [mention.run for mention in self.mentions if len(mention.run.known) >= PLAYS]

    def _is_held_wheel(self, mention: Mention) -> bool:
        """A wheel is a hand where no cards are given for it."""
        place = self.mentions.index(mention)
        beside = [m for m in self.mentions[max(place - 1, 0) : place + 2] if m.line == mention.line]
        wheel = Run(mention.run.tokens, WHEEL)
        for other in beside:
            first, second = sorted((mention, other), key=self.mentions.index)
            is_one_player = second.holder is None or second.holder.is_same(first.holder)
            is_another = "and" in second.lead_words and not wheel.within(other.run)
            is_next = second.is_compared or second.is_call or is_another
            if len(other.run.known) >= PLAYS and is_one_player and not is_next:
                return False
        is_compared = (mention.is_compared and mention.is_listed) or mention.next_word in words.VERSUS
        is_bare = mention.is_listed and not mention.next_word.isalpha()
        if mention.is_call or not (is_compared or is_bare or mention.is_told):
            return False
        mention.run.faces = WHEEL
        return True

    def is_winnings(self, mention: Mention) -> bool:
        first = mention.run.tokens[0]
        won = self.page.word_before(first, ("(",)) in words.WINS and first.text.isdecimal()
        earlier = self.mentions[: self.mentions.index(mention)]
        is_known = mention.holder is None or any(mention.holder.is_same(other.holder) for other in earlier)
        return won and len(first.faces) >= PLAYS and is_known and bool(earlier) and not mention.lead_words & {"who"}

    def _seat(self, mention: Mention) -> None:
        run, holder = mention.run, mention.holder
        if len(run.faces) > WHOLE and not run.suited:
            raise self.page.refusal(run.tokens, f"is {len(run.faces)} cards, which is too many: {ONE_A_LINE}")
        if player := self.named(holder) or self._described(mention) or self._repeated(mention):
            self._merge(player, mention)
            return
        is_new = holder is None or holder.is_label
        if self.seated and mention.lead_words & words.CORRECTIONS and (is_new or mention.is_aside):
            raise self.page.refusal(run.tokens, f"seems to correct another hand: {ONE_A_LINE}")
        is_introduced = mention.is_listed or mention.is_compared or mention.is_told
        if mention.said & {"both", "each"}:
            raise self.page.refusal(run.tokens, f"seems to be more than one player's: {ONE_A_LINE}")
        if (len(self.seated) > 1 and is_new and not is_introduced) or self._may_be_seated(mention):
            raise self.page.refusal(run.tokens, f"may be another hand or only a remark: {ONE_A_LINE}")
        for player in self.seated:  # In "Cy: 97654 vs 87654", Cy is only the speaker.
            if not holder and player.holder and player.holder.is_label:
                player.holder = None if player.mentions[0].message == mention.message else player.holder
        self.seated.append(PastedSeat(holder, run, [mention]))

    def _may_be_seated(self, mention: Mention) -> bool:
        """Whether a new hand may be only supposed, or belong to a "he" or a "you" who already has one."""
        name = mention.holder.name if mention.holder else ""
        if name == "You" and any(p.holder and p.holder.name != "Me" for p in self.seated):
            return all(player.mentions[0].message != mention.message for player in self.seated)
        is_vague = name in ("Him", "Her", "Them") and "and" not in mention.lead_words
        holders = [player.holder for player in self.seated]
        is_rival = mention.is_compared or mention.lead_words & {"to", "by"} or ":" in mention.said
        if not name and not is_rival and holders and all(holders):  # Al had 97654 on sixth and 76542 on the river.
            return len(holders) > 1 or not any(holder and holder.is_label for holder in holders)
        return len(self.seated) > 1 and (is_vague or bool(mention.lead_words & words.SUPPOSES))

    def _described(self, mention: Mention) -> PastedSeat | None:
        """The player whose hand these cards follow and put another way, as in "… (Lo: 7,4,3,2,A)"."""
        last = next((p for p in reversed(self.seated) if p.mentions[-1].line == mention.line), None)
        if last is None or last.run is None or mention.is_compared:
            return None
        run, is_pronoun = mention.run, bool(mention.holder and mention.holder.name in ("Him", "Her"))
        is_inner = run.within(last.run) or last.run.within(run)
        if mention.holder and not (is_pronoun and is_inner and last.run.suited):
            return None
        if mention.is_aside and not last.mentions[-1].is_aside:
            return last
        return last if is_inner and run.suited != last.run.suited and "and" not in mention.lead_words else None

    def _repeated(self, mention: Mention) -> PastedSeat | None:
        """The player whose hand is being talked about again, as in "so 87654 wins?"."""
        run, holder = mention.run, mention.holder
        twin = next((player for player in self.seated if player.run and run.within(player.run)), None)
        if twin is None or twin.run is None:
            return None
        if holder and not holder.is_label:
            names = (holder.name, twin.holder.name if twin.holder else "")
            is_renamed = run.suited and twin.run.suited and max(names, key=len).endswith(min(names, key=len))
            return twin if is_renamed or (twin.holder is None and len(self.seated) > 1) else None
        if not holder and twin.run.suited and not run.suited and (mention.is_aside or not mention.is_listed):
            return twin
        if len(self.seated) < 2:
            return None
        in_same_list = mention.is_listed and any(p.mentions[0].line == mention.line for p in self.seated)
        is_remark = mention.next_word in words.VERDICTS or not (mention.is_listed or holder)
        is_known_line = any(m.line == mention.line for player in self.seated for m in player.mentions[1:])
        if (
            is_known_line
            or (is_remark and not in_same_list)
            or (bool(holder) != bool(twin.holder) and not in_same_list)
        ):
            return twin
        if holder and (mention.next_word.isalpha() or "?" in self.page.text[: run.tokens[0].start]):
            raise self.page.refusal(run.tokens, f"may be {holder.name}'s own hand or a remark on another: {ONE_A_LINE}")
        return None

    def _merge(self, player: PastedSeat, mention: Mention) -> None:
        old, new = player.run, mention.run
        assert old
        is_superseded = player.mentions[-1].was_dealt and len(old.faces) == len(new.faces) > 3
        if new.within(old) and (old.suited or not new.suited) and len(new.hole) <= len(old.hole):
            self.page.ignore(new.tokens, "the same cards again")
        elif (old.within(new) and (new.suited or not old.suited)) or is_superseded:
            self.page.ignore(old.tokens, "given in full elsewhere")
            player.run = _grown(old, new, player.mentions[-1].was_dealt)
        elif mention.is_aside and old.suited and not new.suited and not mention.lead_words & words.CORRECTIONS:
            self.page.ignore(new.tokens, "not what the cards make")
        else:
            whose = f"a second hand for {player.holder.name}" if player.holder else "a second reading of one hand"
            raise self.page.refusal(new.tokens, f"is {whose}, after {self.page.words(old.tokens)}: {ONE_A_LINE}")
        player.mentions.append(mention)
        if player.holder and mention.holder and mention.holder.is_same(player.holder):
            player.holder = player.holder._replace(seat=player.holder.seat or mention.holder.seat)

    def _check_one_deal(self) -> None:
        firsts = [player.mentions[0] for player in self.seated]
        duels = [b for a, b in pairwise(firsts) if a.line == b.line and b.is_compared]
        if len({mention.line for mention in duels}) > 1:
            raise self.page.refusal(duels[-1].run.tokens, "seems to be from a second deal: paste one deal at a time")

    def is_common(self, mention: Mention) -> bool:
        is_board = mention.holder is None and "board" in mention.said and self._any_full
        return len(mention.run.faces) == 1 and (is_board or self._is_called_common(mention))

    def _is_called_common(self, mention: Mention) -> bool:
        after = [token.word for token in mention.tail if token.word not in ("is", "was", "as", "the", "a", "(")]
        is_led = bool(mention.said & words.COMMON)
        return is_led or (bool(words.COMMON.intersection(after[:1])) and not {":", "card:"} & set(after[:3]))


def _grown(old: Run, new: Run, was_dealt: bool) -> Run:
    """Some sites shuffle the hole cards at the showdown, but the streets have given the order."""
    if not (was_dealt and old.suited and old.within(new) and len(new.faces) == WHOLE):
        return new
    rest = tuple(face for face in new.faces if face not in old.faces)
    faces = (*rest[:2], *old.faces, *rest[2:]) if len(old.faces) == 4 else (*old.faces, *rest)
    return Run(new.tokens, faces, new.hole) if len(old.faces) in (4, 6) and len(faces) == WHOLE else new
