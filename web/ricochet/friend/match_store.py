"""The saved matches: the player's own side of each, and every friend's that a link has brought."""

from engine.ricochet.friends import matches, saved_matches
from engine.ricochet.friends.matches import Match, Play, Side
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from engine.saves.games import main_key
from web.ricochet.wing import Ricochet
from web.shell.context import Context


class MatchStore:
    def __init__(self, context: Context, match: Match) -> None:
        """`match` is as an address gives it."""
        self._context, self._saves, self.match = context, context.saves, match
        self._side_keys: list[str] = []

    @property
    def own(self) -> Side | None:
        own_id = self._number(self.match.key)
        return (
            None if own_id is None else self._side(saved_matches.side_key(self.match.key, own_id))
        )

    @property
    def friends(self) -> list[Side]:
        """The friends that the address names, or else the one last heard from."""
        key, own_id = self.match.key, self._number(self.match.key)
        named = [side for side in self.match.sides if side.id != own_id]
        if named:
            return [self._side(saved_matches.side_key(key, side.id)) or side for side in named]
        saved = map(self._side, self._side_keys)
        return [side for side in saved if side and side.id != own_id][:1]

    @property
    def friend(self) -> Side | None:
        """The friend to play against. If the address names two, that is its sender."""
        return next(reversed(self.friends), None)

    def look_for_friends(self) -> None:
        """This goes through every match's keys, so it is not done at each move."""
        entries = self._saves.entries(Section.MATCHES)
        self._side_keys = saved_matches.side_keys(entries, self.match.key)

    def keep_friends(self) -> None:
        for side in self.match.sides:
            if side.id != self._number(self.match.key):
                self._add(side)
        self.look_for_friends()

    def join(self) -> Side:
        if own := self.own:
            return own
        own = Side(self._context.random.below(matches.PLAYER_IDS))
        self._saves.put(Section.MATCHES, self.match.key, str(own.id))
        self._add(own)
        return own

    def claim(self, side_id: int) -> None:
        """A side that came in a link is the player's own, from another device."""
        entries = self._saves.entries(Section.MATCHES)
        self._saves.update(
            Section.MATCHES, saved_matches.as_own(entries, self.match.key, str(side_id))
        )

    def begin(self, index: int) -> None:
        key = saved_matches.began_key(self.match.key, index)
        if self.join().plays[index] is None and self._number(key) is None:
            self._saves.put(Section.MATCHES, key, str(int(self._context.host.now())))

    def finish(self, index: int, game: RicochetGame) -> None:
        """A game that is not won is given up."""
        key, now = saved_matches.began_key(self.match.key, index), self._context.host.now()
        hints = self._context.kept(Ricochet).help.against(game)
        play = Play.ended(game.moves if game.solved else (), hints, self._number(key) or now, now)
        self._add(self.join().after(index, play))
        self._saves.put(Section.MATCHES, key, None)

    def to_send(self, name: str) -> Match:
        """It holds the friend's results too, so that it opens on the two side by side anywhere."""
        own = self.own._replace(name=name) if self.own else None
        return self.match.between(self.friend, own)

    def forget(self) -> None:
        keys = (k for k in self._saves.entries(Section.MATCHES) if main_key(k) == self.match.key)
        self._saves.update(Section.MATCHES, dict.fromkeys(keys))

    def _add(self, side: Side) -> None:
        key = saved_matches.side_key(self.match.key, side.id)
        known = self.match.between((self._side(key) or side).merged(side))
        self._saves.put(Section.MATCHES, key, saved_matches.CODEC.write(known))

    def _side(self, key: str) -> Side | None:
        match = self._saves.load(Section.MATCHES, key, saved_matches.CODEC.read)
        return match.sides[0] if match and match.key == self.match.key else None

    def _number(self, key: str) -> int | None:
        return self._saves.load(Section.MATCHES, key, int)
