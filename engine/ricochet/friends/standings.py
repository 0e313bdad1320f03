"""A party's table. In each round, a player gets a point for every player whom they beat."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from engine.ricochet.friends.parties import Party, Player
from engine.ricochet.friends.plays import UNSOLVED, Play


class RoundResult(NamedTuple):
    player: Player
    play: Play
    place: int  # Equal results share a place.
    points: int


class Standing(NamedTuple):
    player: Player
    place: int  # Equal points share a place.
    points: int
    rounds: tuple[RoundResult | None, ...]


def round_results(party: Party, index: int) -> list[RoundResult]:
    """Returns them best first.

    Against the clock, to miss a round is to lose it. With no clock, it may yet be played.
    """
    is_timed, plays = party.schedule is not None, {}
    for player in _in_the_table(party):
        if play := player.plays[index]:
            plays[player] = play
        elif is_timed:
            plays[player] = UNSOLVED
    ranks = sorted(play.rank(is_timed=is_timed) for play in plays.values())
    results = []
    for player, play in plays.items():
        rank = play.rank(is_timed=is_timed)
        beaten = len(ranks) - bisect_right(ranks, rank)
        results.append(RoundResult(player, play, bisect_left(ranks, rank) + 1, beaten))
    return sorted(results, key=lambda result: result.place)


def standings(party: Party) -> list[Standing]:
    """Returns them best first, in the same order on every device."""
    by_round = [
        {result.player.id: result for result in round_results(party, index)}
        for index in range(party.rounds)
    ]
    unplaced = []
    for player in _in_the_table(party):
        rounds = tuple(results.get(player.id) for results in by_round)
        points = sum(result.points for result in rounds if result)
        unplaced.append(Standing(player, 0, points, rounds))
    table: list[Standing] = []
    for place, standing in enumerate(sorted(unplaced, key=lambda each: -each.points), 1):
        is_level = bool(table) and table[-1].points == standing.points
        table.append(standing._replace(place=table[-1].place if is_level else place))
    return table


def _in_the_table(party: Party) -> list[Player]:
    """Someone who has only opened the link is left out, so that beating them earns nothing."""
    players = (player for player in party.players if player.has_played)
    return sorted(players, key=lambda player: (player.name.casefold(), player.id))
