"""Pieces on their tracks, and what a hand can do with them.

A stop or a site holds South's pieces in its low eight bits, and North's in the next eight.
"""

from ..core.agendas import draw_up
from ..core.book import Effect
from ..core.log import Event, Log, report
from ..core.speed import inlined
from ..core.state import MAX_VISITS, Base, Count, State, copy_common, credit
from .table import SEVERAL, TRAYS, RaceRules, Tallied, TrackAct


def measure(rules: RaceRules) -> None:
    for stop in range(MAX_VISITS * rules.sites):
        rules.site_at[stop] = stop % rules.sites
    for side in range(2):
        track = rules.tracks[side]
        for place in range(track.length - 2, -1, -1):
            stop, following = track.stops[place], track.stops[place + 1]
            leads_on = track.onward[stop] == following + 1 and not track.aside[stop]
            track.place[stop], track.clear[stop] = place, leads_on * (track.clear[following] + 1)
    draw_up(rules.book, rules.sites)


def waiting_place(rules: RaceRules, side: int) -> int:
    return rules.sites - TRAYS + side


def finishing_place(rules: RaceRules, side: int) -> int:
    return rules.sites - TRAYS + 2 + side


def share_of(pieces: int, side: int) -> int:
    return pieces >> 8 * side & 255


def content_of(state: State, site: int) -> int:
    """The mover's pieces on a site and the opponent's, as one number. Off the board it is 0."""
    own, other = (
        share_of(state.cells[site], state.mover),
        share_of(state.cells[site], 1 - state.mover),
    )
    return (SEVERAL + 1) * min(own, SEVERAL) + min(other, SEVERAL)


@inlined
def put(rules: RaceRules, state: State, side: int, stop: int, number: int) -> None:
    """Add some of a side's pieces to a stop, or with a negative number lift them."""
    site, pieces = rules.site_at[stop], number * (1 << 8 * side)
    state.race.standing[stop] += pieces
    if site == finishing_place(rules, side):
        state.counts[Tallied.OFF + side] += number
        return
    state.counts[Count.PIECES + side] += number
    if site == waiting_place(rules, side):
        state.counts[Count.HAND + side] += number
    else:
        state.cells[site] += pieces
        state.counts[Count.ON_BOARD + side] += number


def first_marked(rules: RaceRules, state: State, side: int, mark: int) -> int:
    """The first stop of a side's track that bears a mark or, if none does, its first of all."""
    track = rules.tracks[side]
    for index in range(1, track.length):
        site = rules.site_at[track.stops[index]]
        if state.marks[site] & mark and site < rules.sites - TRAYS:
            return track.stops[index]
    return track.stops[1]


def dislodge(
    rules: RaceRules, state: State, log: Log, side: int, site: int, effect: Effect
) -> None:
    """Send back or capture all that a side has on a site. A capture counts for the other side."""
    number, act = share_of(state.cells[site], side), effect.operation
    for stop in range(site, rules.stops, rules.sites):
        put(rules, state, side, stop, -share_of(state.race.standing[stop], side))
    if act == TrackAct.TAKE:
        credit(state, 1 - side, number)
    else:
        back = rules.tracks[side].stops[1 * (act == TrackAct.RESTART)]
        if effect.amount:
            back = first_marked(rules, state, side, effect.amount)
            state.places[Base.VICTIM] = rules.site_at[back]
        put(rules, state, side, back, number)
        state.counts[Count.QUIET] = 0
    report(log, Event.TAKE if act == TrackAct.TAKE else Event.SEND_BACK, site, number)
    if side != state.mover:
        state.counts[Count.CAPTURES] += number
        state.counts[Tallied.HITS] += number


def clear_tracks(rules: RaceRules, state: State) -> None:
    race = state.race
    race.number_count = race.stage = race.thrown = race.made = race.looked_at = race.sort = 0
    race.casts[0] = race.casts[1] = 0
    for stop in range(MAX_VISITS * rules.sites):
        race.standing[stop] = 0


def set_out(rules: RaceRules, state: State) -> None:
    for side in range(2):
        state.counts[Count.HAND + side] = rules.hand[side]
    for stop in range(rules.stops):
        state.race.standing[stop] = rules.starts_with[stop]


def call_roll(rules: RaceRules, state: State) -> None:
    """From the stops and the pieces in hand, draw up the counts that moves then keep up to date."""
    for stop in range(MAX_VISITS * rules.sites):
        pieces, state.race.standing[stop] = state.race.standing[stop], 0
        for side in range(2 * (pieces != 0)):
            known = stop if stop < rules.stops else rules.site_at[stop]
            put(rules, state, side, known, share_of(pieces, side))
    for side in range(2):
        waiting, state.counts[Count.HAND + side] = state.counts[Count.HAND + side], 0
        put(rules, state, side, waiting_place(rules, side), waiting)


def copy_tracks(rules: RaceRules, source: State, target: State) -> None:
    copy_common(source, target, rules.sites)
    one, other = source.race, target.race
    other.stage, other.thrown, other.made = one.stage, one.thrown, one.made
    other.looked_at, other.way, other.sort = one.looked_at, one.way, one.sort
    other.number_count, other.carried = one.number_count, one.carried
    other.spent = one.spent
    other.casts[0], other.casts[1] = one.casts[0], one.casts[1]
    for index in range(one.number_count):
        other.numbers[index] = one.numbers[index]
    for stop in range(rules.stops):
        other.standing[stop] = one.standing[stop]
