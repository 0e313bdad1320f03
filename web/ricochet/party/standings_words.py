"""The words of a party's table of standings, and of the results that are sent and pasted."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.messages import joined, msg, plural, sentence, sentences
from engine.ricochet.friends.parties import Party, Player
from engine.ricochet.friends.standings import Standing
from web.ricochet.party.words import result
from web.ricochet.words import YOU, Letter, friend_called
from web.shell.words import Question

POINTS_EXPLAINED = msg(
    "Squares count moves, and green won its round. You get a point for each player you beat in a "
    "round. Times are the players’ own word."
)


def names(players: Sequence[Player], own_id: int) -> dict[int, str]:
    """Returns a name for each ID. Those who gave the same name, or none, are told apart."""
    called, seen = {}, Counter[str]()
    for player in sorted(players, key=lambda player: player.id):
        number = f"{player.id % 100:02}"
        name = friend_called(player.name, msg("Player {number}", number=number))
        seen[name] += 1
        called[player.id] = name if seen[name] == 1 else joined(" ", [name, f"({seen[name]})"])
    return called | {own_id: YOU}


def headline(table: Sequence[Standing], called: Mapping[int, str], *, is_final: bool) -> str:
    if not table:
        return msg("This party is over")
    first = [called[each.player.id] for each in table if each.place == 1]
    if len(table) == 1:
        return _solved_alone(table[0].player, first[0])
    if len(first) == len(table):
        return msg("A draw") if is_final else msg("Level so far")
    if len(first) > 1:
        return _first_place_shared(first) if is_final else _lead_shared(first)
    if first == [YOU]:
        return msg("You win") if is_final else msg("You lead")
    return msg("{name} wins", name=first[0]) if is_final else msg("{name} leads", name=first[0])


def _solved_alone(player: Player, name: str) -> str:
    solved, rounds = len(player.wins), len(player.plays)
    if name == YOU:
        return msg("You solved {solved} of {rounds}", solved=solved, rounds=rounds)
    return msg("{name} solved {solved} of {rounds}", name=name, solved=solved, rounds=rounds)


def _first_place_shared(first: Sequence[str]) -> str:
    if len(first) > 2:
        return msg("{players} share first place", players=len(first))
    if YOU in first:
        return msg("You and {name} share first place", name=_other_than_you(first))
    return msg("{name} and {other} share first place", name=first[0], other=first[1])


def _lead_shared(first: Sequence[str]) -> str:
    if len(first) > 2:
        return msg("{players} share the lead", players=len(first))
    if YOU in first:
        return msg("You and {name} share the lead", name=_other_than_you(first))
    return msg("{name} and {other} share the lead", name=first[0], other=first[1])


def _other_than_you(pair: Sequence[str]) -> str:
    return next(name for name in pair if name != YOU)


def advice(own: Player, table: Sequence[Standing], *, has_rounds_left: bool) -> str:
    if not table:
        return msg("You made no move in it, so you have no result. Paste the chat to see who won.")
    if has_rounds_left and not own.has_played:
        return msg("Play the same puzzles, and then send your result.")
    if len(table) > 1:
        return POINTS_EXPLAINED
    if not own.has_played:
        return msg("Paste your group’s chat to add more results.")
    return msg("Send yours to the group, then paste the chat here to see who won.")


def own_place(table: Sequence[Standing], own_id: int) -> str:
    for each in table:
        if each.player.id == own_id and len(table) > 1:
            return plural(
                "You are in place {place} of {players}, with {count} point.",
                "You are in place {place} of {players}, with {count} points.",
                each.points,
                place=each.place,
                players=len(table),
            )
    return ""


def standing(row: Standing, name: str, *, has_rivals: bool) -> str:
    results = (result(each.play) if each else msg("Not played") for each in row.rounds)
    rounds = (
        msg("Round {number}: {result}.", number=number, result=text)
        for number, text in enumerate(results, 1)
    )
    if not has_rivals:
        return sentences(sentence(name), *rounds)
    place = plural(
        "Place {place}: {name}, {count} point.",
        "Place {place}: {name}, {count} points.",
        row.points,
        place=row.place,
        name=name,
    )
    return sentences(place, *rounds)


def play_button(index: int) -> str:
    return msg("Play round {number}", number=index + 1)


def confirm_claim(name: str) -> Question:
    text = msg(
        "Their results and any that you have here become one player’s. That cannot be undone."
    )
    return Question(msg("Are you {name}?", name=name), text, msg("Yes"))


def own_letter(party: Party, own: Player) -> Letter:
    remark = msg("Sign it, so that the others know you in the table.")
    if own.unplayed and not party.schedule:
        remark = sentences(remark, msg("Send it again when you have played more."))
    message = msg(
        "No Brakes party: I solved {solved} of {rounds}.", solved=len(own.wins), rounds=party.rounds
    )
    return Letter(msg("Send your result"), message, remark)


def table_letter(party: Party) -> Letter:
    message = plural(
        "Our No Brakes standings, with {count} player.",
        "Our No Brakes standings, with {count} players.",
        len(party.players),
    )
    return Letter(msg("Send the table"), message, msg("This one link carries everyone’s results."))


def chat_read(new_results: int, refusals: Sequence[str], of_other_parties: int) -> str:
    said = [msg("The table is up to date.")]
    if new_results:
        said = [
            plural(
                "Added the results of {count} player.",
                "Added the results of {count} players.",
                new_results,
            )
        ]
    if refusals:
        said.append(
            plural(
                "{count} link did not open: {cause}.",
                "{count} links did not open: {cause}.",
                len(refusals),
                cause=refusals[0],
            )
        )
    if of_other_parties:
        said.append(
            plural(
                "Left out {count} link to another party.",
                "Left out {count} links to another party.",
                of_other_parties,
            )
        )
    return sentences(*said)
