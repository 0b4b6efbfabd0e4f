"""Who has joined an evening by phone, and how they are known again."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256

from trainer.engine.errors import Refused
from trainer.formats.codes import ALPHABET
from trainer.formats.results import tidy_name

MAX_PEOPLE = 100
SECRET_LENGTH = 6


@dataclass
class Person:
    name: str
    team: int | None = None
    phone: str = ""
    """A digest of the pass that their phone holds. Empty while the leader lets any phone take the name."""


def _digest(held: str) -> str:
    return sha256(held.encode(errors="replace")).hexdigest()


@dataclass
class Door:
    """The way into an evening's room. It is kept with the evening, so that phones find it again after a restart."""

    secret: str = field(default_factory=lambda: "".join(secrets.choice(ALPHABET) for _ in range(SECRET_LENGTH)))
    address: str = ""
    port: int = 0
    is_open: bool = True
    """Whether new people may join."""
    people: list[Person] = field(default_factory=list)

    def holder(self, held: str) -> Person | None:
        digest = _digest(held)
        return next((person for person in self.people if person.phone == digest), None)

    def check(self, held: str, typed: str) -> Person:
        """Who this phone would be, without letting the phone in yet. A phone that has joined stays who it is."""
        if person := self.holder(held):
            return person
        if not (name := tidy_name(typed)):
            raise Refused("type a name first")
        if person := next((each for each in self.people if each.name.casefold() == name.casefold()), None):
            if person.phone:
                raise Refused("somebody here has that name. If it is you on another phone, ask the leader to free it")
            return person
        if not self.is_open:
            raise Refused("the leader has closed the room to new people")
        if len(self.people) >= MAX_PEOPLE:
            raise Refused(f"the room is full, at {MAX_PEOPLE} people")
        return Person(name)

    def admit(self, held: str, person: Person) -> None:
        person.phone = _digest(held)
        if person not in self.people:
            self.people.append(person)
