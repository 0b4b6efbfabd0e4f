"""Who is in the room, and so whose name may go to a phone that has no pass for it.

A browser keeps a pass for one address only, and may not keep it for long. So a person who comes back on another day,
or to another address, has nothing to show but their name.
"""

from copy import copy
from time import time

from trainer.engine.errors import Refused
from trainer.formats.results import tidy_name
from trainer.study.group.evening import Evening
from trainer.study.group.people import Door, Person

GONE_SECONDS = 6 * 3_600
"""A phone may lie locked for a whole evening while its owner is still in the room."""
RETURN_SECONDS = 30
"""The time that phones have to come back by themselves, when a room opens again at the same address."""


class Presence:
    def __init__(self, evening: Evening, has_moved: bool) -> None:
        """`has_moved` is whether the room's address is a new one, to which no phone can bring its pass."""
        self._evening = evening
        self._awaited_until = time() + (0 if has_moved else RETURN_SECONDS)
        self._heard: dict[str, float] = {}
        """When each phone last asked for anything, by the digest of its pass."""
        self._displaced: dict[str, Person] = {}
        """For each phone that has taken a name, that person as they were before, with their earlier phone."""

    def hear(self, held: str) -> None:
        """Note that the phone with this pass is in the room."""
        if person := self._evening.door.holder(held):
            self._heard[person.phone] = time()

    def give_back(self, held: str) -> bool:
        """If this pass's name was taken in its absence, return the name to it. Returns whether that was done."""
        door = self._evening.door
        for person in door.people:
            earlier = self._displaced.get(person.phone)
            if earlier and Door(people=[earlier]).holder(held) and not door.holder(held):
                del self._displaced[person.phone]
                door.admit(held, person)
                return True
        return False

    def join(self, held: str, name: str, team: str) -> None:
        """Join as a new person, or as the one of that name if they are not in the room."""
        absent = None if self._evening.door.holder(held) else self._absent(name)
        if absent:
            self._take_over(absent, held, team)
        else:
            self._evening.join(held, name, team)
        self.hear(held)

    def _absent(self, name: str) -> Person | None:
        wanted = tidy_name(name).casefold()
        person = next((each for each in self._evening.door.people if each.name.casefold() == wanted), None)
        if not person or not person.phone:
            return None
        if time() - self._heard.get(person.phone, 0) < GONE_SECONDS:
            return None
        if time() < self._awaited_until:
            raise Refused("the room is waiting for the phone that had that name. If it is you, try in half a minute")
        return person

    def _take_over(self, person: Person, held: str, team: str) -> None:
        earlier = copy(person)
        person.phone = ""
        try:
            self._evening.join(held, person.name, team)
        except Refused:
            person.phone = earlier.phone
            raise
        self._displaced[person.phone] = earlier
