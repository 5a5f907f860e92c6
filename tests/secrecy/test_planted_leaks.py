"""The two-game test can fail: a leak of each kind is planted in the service, and must be caught.

A plant is a wrapper around one function of the service, whose real self it gets as ``real``.
"""

import pkgutil
import sys

import pytest
from msgspec.structs import replace

from bridge.game import secrecy
from bridge.model.errors import Refusal, message
from bridge.model.outgoing import Synced
from bridge.model.records import GM, Notice
from bridge.server.queries import SeatQueries
from tests.secrecy import moves
from tests.secrecy.games import Games, Leak

PLANTS = []


def plant(target, caught_by):
    def register(leak):
        PLANTS.append(pytest.param(target, leak, caught_by, id=leak.__name__))
        return leak

    return register


# Who sees an entry


@plant("game.secrecy:audience", "the_gm_rolls_unseen")
def a_secret_roll_is_sent(real, record):
    return (secrecy.EVERYONE,) if record.body.kind == "check" else real(record)


@plant("game.secrecy:audience", "boris_rolls_unseen")
def anothers_private_roll_is_sent(real, record):
    return (secrecy.EVERYONE,) if record.visibility == "private" else real(record)


@plant("game.secrecy:view", "anna_rolls_blind")
def a_blind_roll_shows_its_dice(real, record, seat):
    return real(replace(record, visibility="private") if record.visibility == "blind" else record, seat)


@plant("game.secrecy:view", "the_gm_rolls_unseen")
def a_secret_leaves_a_placeholder(real, record, seat):
    blank = replace(record, id="x", visibility="public", body=Notice("dice", message("card.receipt")))
    return real(record, seat) or real(blank, seat)


@plant("server.queries:SeatQueries.entry", "anna_reconnects")
def ids_carry_a_shared_counter(real, queries, record):
    entry = real(queries, record)
    return entry and replace(entry, id=f"{entry.id}-{queries.engine.journal.locate(entry.id).seq}")


@plant("server.queries:SeatQueries.state", "the_gm_rolls_unseen")
def the_state_counts_the_entries(real, queries):
    state = real(queries)
    return replace(state, clock=f"{state.clock} #{len(queries.engine.journal.after(GM, 0, 1000))}")


@plant("game.secrecy:view", "a_roll_is_shown")
def the_gms_notes_are_on_the_card(real, record, seat):
    view = real(record, seat)
    return view and replace(view, notes=record.notes)


@plant("game.secrecy:view", "anna_is_asked")
def a_request_names_everyone_asked(real, record, seat):
    view = real(record, seat)
    return view and replace(view, party=tuple(record.party.values()))


@plant("game.secrecy:view", "the_gm_shows_a_part")
def a_shown_table_has_its_name_and_chain(real, record, seat):
    view = real(record, seat)
    return replace(view, body=record.body) if view and record.body.kind == "table" else view


@plant("game.secrecy:prompt", "anna_is_asked")
def a_blind_request_shows_the_gms_numbers(real, seat, roll, answers):
    return replace(real(seat, roll, answers), roll=real(seat, roll, "public").roll)


@plant("game.secrecy:hides_refusal", "anna_is_asked")
def a_blind_answer_gets_the_rules_error(real, roll, shown):
    return False


@plant("game.entries:void", "a_secret_is_handled")
def striking_a_secret_is_announced(real, play, record):
    real(play, replace(record, visibility="public"))


# Replay, search and the host


@plant("server.queries:SeatQueries.entry", "anna_reconnects")
def replay_has_a_view_of_its_own(real, queries, record):
    return real(
        SeatQueries(queries.engine, GM, queries.lang) if record.visibility == "blind" else queries, record
    )


@plant("store.journal:Journal.rewound", "anna_reconnects")
def the_replays_length_counts_hidden_entries(real, journal, seat, count):
    return real(journal, GM, count)


@plant("store.journal:Journal.rewound", "the_host_is_away")
def the_chats_backlog_counts_hidden_entries(real, journal, seat, count):
    return real(journal, GM, count)


@plant("server.queries:SeatQueries.history", "anna_asks")
def search_looks_in_the_gms_log(real, queries, *args):
    return real(SeatQueries(queries.engine, GM, queries.lang), *args)


@plant("game.secrecy:view", "a_roll_is_shown")
def the_chat_gets_the_gms_view(real, record, seat):
    return real(record, GM if seat == secrecy.ANY_PLAYER and real(record, seat) else seat)


# A hidden thing gets another answer than a made-up one


@plant("server.queries:SeatQueries.place_of", "anna_reconnects")
def a_hidden_id_is_a_known_after(real, queries, entry):
    return real(SeatQueries(queries.engine, GM, queries.lang), entry)


@plant("game.secrecy:known_requests", "boris_is_asked")
def anothers_request_is_found(real, seat, state):
    return real(GM, state)


@plant("game.tables:find", "anna_asks")
def a_closed_table_is_forbidden_and_not_unknown(real, play, seat, name):
    if seat != GM and name == "vault" and play.context.shelf.find(name):
        raise Refusal("not_allowed.gm_only")
    return real(play, seat, name)


@plant("server.engine:Engine.say", "anna_tries_a_verb")
def an_area_is_looked_up_before_the_seat_is_checked(real, engine, seat, frame):
    verb, _, name = frame.text.partition(" ")
    if verb == "area" and name not in engine.state.areas:
        raise Refusal("not_found.entry")
    return real(engine, seat, frame)


@plant("store.journal:Journal.used", "anna_sends_a_frame")
def seats_share_request_ids(real, journal, seat, request):
    return next(filter(None, (real(journal, each, request) for each in (GM, *journal.state.players))), None)


@plant("server.queries:SeatQueries.complete", "anna_completes")
def completions_draw_on_secrets(real, queries, text):
    return real(SeatQueries(queries.engine, GM, queries.lang), text)


@plant("server.queries:SeatQueries._report", "anna_tries_a_verb")
def help_names_the_areas(real, queries, query):
    return real(queries, query) + " ".join(queries.engine.state.areas) * (query.topic == "help")


@plant("game.rolling:_as_known", "anna_asks")
def odds_count_secret_conditions(real, play, roll, shown):
    secret = [each.modifier for each in play.state.conditions if each.modifier.secret]
    return replace(roll, modifiers=tuple(replace(each, reason="") for each in secret))


# Revealing


@plant("game.play:Play.record", "a_twin_is_revealed")
def a_revealed_roll_keeps_its_time(real, play, *args, **fields):
    record = real(play, *args, **fields)
    if record.original:
        play.records[-1] = replace(record, time=play.context.past.find(record.original).time)
    return record


@plant("game.secrecy:view", "a_twin_is_revealed")
def a_revealed_roll_names_the_hidden_one(real, record, seat):
    view = real(record, seat)
    return replace(view, speaker=record.original) if view and record.original else view


@plant("game.secrecy:revealed", "an_outcome_is_revealed")
def an_appearance_is_revealed_with_its_numbers(real, record, outcome_alone):
    return record.body if record.body.kind == "appear" else real(record, outcome_alone=outcome_alone)


@plant("game.secrecy.results:for_players", "a_secret_modifier_is_revealed")
def a_revealed_roll_names_a_secret_condition(real, result):
    return result


# The present


@plant("game.secrecy:may_join", "anna_rolls")
def a_secret_condition_joins_a_seen_roll(real, condition, shown):
    return True


@plant("game.secrecy:known_conditions", "a_secret_condition_comes_or_goes")
def secret_conditions_are_listed(real, seat, conditions):
    return real(GM, conditions)


@plant("game.secrecy:sees_timer", "anna_rolls_blind")
def a_blind_effects_timer_shows(real, seat, timer):
    return real(seat, timer) or seat in timer.party


@plant("game.timers:_end", "the_gm_works_behind_the_screen")
def a_secret_timers_end_is_announced(real, play, timer, *args):
    real(play, timer, *args)
    play.records[-1] = replace(play.records[-1], visibility="public")


@plant("game.secrecy:is_open", "files_change")
def a_table_that_reaches_a_closed_one_is_open(real, table, campaign):
    return campaign.marked_open(table)


@plant("game.secrecy:known_problems", "files_change")
def trouble_with_files_is_listed(real, seat, problems):
    return problems


@plant("server.client:Client.update", "the_gm_works_behind_the_screen")
def an_unchanged_state_is_sent_again(real, client, kind, frame):
    client.socket.post(frame)


@plant("server.hub:Hub.join", "another_player")
def a_players_arrival_is_felt(real, hub, client):
    for other in hub.clients:
        other.send(Synced())
    real(hub, client)


@plant("game.wandering:Watch._encounter", "time_passes")
def an_encounter_is_felt(real, watch, check):
    watch.play.record(Notice("noise", message("notice.noise_cleared")), "public")
    return real(watch, check)


@pytest.mark.parametrize(("target", "leak", "move"), PLANTS)
async def test_a_planted_leak_is_caught(tmp_path, monkeypatch, target, leak, move):
    owner, _, name = f"bridge.{target}".replace(":", ".").rpartition(".")
    owner = pkgutil.resolve_name(owner)
    real = getattr(owner, name)
    async with Games(tmp_path) as games:
        await moves.opening(games)
        await moves.tour(games, [move])  # so it is the plant that is caught, and nothing else
        importers = [module for key, module in sys.modules.items() if key.startswith("bridge.")]
        for each in [owner, *(module for module in importers if getattr(module, name, None) is real)]:
            monkeypatch.setattr(each, name, lambda *args, **options: leak(real, *args, **options))
        with pytest.raises(Leak):
            await moves.tour(games, [move])
