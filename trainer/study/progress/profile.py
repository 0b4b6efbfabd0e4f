"""All that is known of one learner. Practice, the check-up, explanations and Progress read this and nothing else."""

from dataclasses import dataclass, field

from trainer.engine.game import Game
from trainer.quiz.model.pitfall import Pitfall
from trainer.quiz.pitfalls import ideas_over
from trainer.study.belief.belief import Belief, Habit
from trainer.study.belief.findings import holds
from trainer.study.progress.attempt import Skill
from trainer.study.progress.days import Dated
from trainer.study.progress.mastery import Mastery, Standing


@dataclass
class Profile:
    masteries: dict[Skill, Mastery] = field(default_factory=dict)
    belief: Belief = field(default_factory=Belief)
    last_answer: Dated | None = None

    def mastery(self, rules: Game, pitfall: Pitfall) -> Mastery:
        return self.masteries.get(Skill(rules.id, pitfall.id), Mastery())

    def habit(self, rules: Game, pitfall: Pitfall) -> Habit:
        return self.belief.of(pitfall.key(rules))

    def standing(self, rules: Game, pitfall: Pitfall) -> Standing:
        """A pitfall needs work while it is held, alone or as part of an idea."""
        wider = (idea for idea in ideas_over(pitfall) if idea.games(rules))
        if any(holds(self.belief, each, rules) for each in (pitfall, *wider)):
            return Standing.SHAKY
        return self.mastery(rules, pitfall).standing
