"""One party in the saves: the player at this device, and everyone whom a link has brought."""

from engine.ricochet.formats import party_link
from engine.ricochet.friends import saved_parties
from engine.ricochet.friends.parties import PLAYER_IDS, Party, Player
from engine.saves.formats import Section
from engine.saves.games import main_key
from web.shell.context import Context


class PartyStore:
    def __init__(self, context: Context, linked: Party) -> None:
        """`linked` is the party as an address gives it, with whoever's results that holds."""
        self._context, self._saves = context, context.saves
        self.linked, self.party, self._key = linked, linked.between(), linked.key

    @property
    def own(self) -> Player:
        """Another tab may have deleted the party, and the player then has no results."""
        return self._player(self._own_id) or self.party.newcomer(self._own_id or 0)

    @property
    def everyone(self) -> Party:
        """The party with all who have a result. This reads many entries, so no move needs it."""
        keys = self._saves.summary(Section.MATCHES, saved_parties.player_keys).get(self._key, [])
        players = filter(None, map(self._player_under, keys))
        party = self.party.merged(player for player in players if player.has_played)
        return party.with_each_player_once()

    @property
    def has_results(self) -> bool:
        return bool(self.everyone.players)

    def take_in_link(self) -> None:
        """Saves the results that the address holds, and gives this device a player."""
        own = self.join()
        for heard in self.linked.players:
            if heard.id == own.id:
                self.keep(self.party.reconciled_with_own(self.own, heard))
            elif heard.has_played:
                self.keep(self.party.reconciled(self._player(heard.id) or heard, heard))

    def join(self) -> Player:
        if own := self._player(self._own_id):
            return own
        taken = {player.id for player in self.linked.players}
        own = self.party.newcomer(self._context.random.below(PLAYER_IDS))
        while own.id in taken or self._player(own.id):
            own = self.party.newcomer(self._context.random.below(PLAYER_IDS))
        self._saves.put(Section.MATCHES, self._key, str(own.id))
        self.keep(own)
        return own

    def keep(self, player: Player) -> None:
        if player != self._player(player.id):
            code = party_link.write(self.party.between(player))
            self._saves.put(Section.MATCHES, saved_parties.player_key(self._key, player.id), code)

    def claim(self, other: Player) -> None:
        """A player who came in a link is the one at this device. Their two records become one."""
        own = self.join()
        both = self.party.reconciled(other, own._replace(name="", renamings=0))
        changes = {
            self._key: str(both.id),
            saved_parties.player_key(self._key, own.id): None,
            saved_parties.player_key(self._key, both.id): party_link.write(
                self.party.between(both)
            ),
        }
        self._saves.update(Section.MATCHES, changes)

    def forget(self) -> None:
        keys = (key for key in self._saves.entries(Section.MATCHES) if main_key(key) == self._key)
        self._saves.update(Section.MATCHES, dict.fromkeys(keys))

    @property
    def _own_id(self) -> int | None:
        return self._saves.load(Section.MATCHES, self._key, int)

    def _player(self, player_id: int | None) -> Player | None:
        if player_id is None:
            return None
        return self._player_under(saved_parties.player_key(self._key, player_id))

    def _player_under(self, key: str) -> Player | None:
        saved = self._saves.load(Section.MATCHES, key, saved_parties.with_one_player)
        return saved.players[0] if saved and saved.key == self._key else None
