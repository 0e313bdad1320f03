from tests.web.stand_in import NOON, Tab
from web.shell.clock_check import SECONDS_BETWEEN_CHECKS, ClockCheck


def ask(tab):
    tab.app.context.kept(ClockCheck).want()


def checked(tab):
    ask(tab)
    tab.render()
    return tab.app.context.kept(ClockCheck).seconds_fast


def test_a_right_clock_is_checked_only_every_few_minutes():
    tab = Tab()
    for seconds, requests in ((0, 1), (SECONDS_BETWEEN_CHECKS - 1, 1), (1, 2), (1, 2)):
        tab.wait(seconds)
        assert (checked(tab), tab.dates_fetched) == (0, requests)


def test_a_warning_follows_each_change_of_the_clock():
    tab = Tab()
    tab.set_host_clock(NOON + 90)
    assert checked(tab) == checked(tab.reloaded()) == -90
    tab.change_clock(90)
    ask(tab)
    assert tab.app.context.kept(ClockCheck).seconds_fast == 0  # The host has yet to answer.
    tab.change_clock(3600)
    assert checked(tab) == 3599


def test_an_answer_is_dropped_if_the_clock_was_put_right_meanwhile():
    tab = Tab()
    tab.change_clock(600)
    ask(tab)
    tab.change_clock(-600)
    assert tab.app.context.kept(ClockCheck).seconds_fast == 0


def test_a_slow_answer_is_not_taken_for_a_wrong_clock():
    tab = Tab()
    ask(tab)
    tab.wait(60)
    assert (checked(tab), tab.dates_fetched) == (0, 1)


def test_nothing_is_known_until_the_connection_is_back():
    tab = Tab()
    tab.is_online = False
    tab.change_clock(-600)
    assert checked(tab) == 0
    tab.is_online = True
    tab.wait(SECONDS_BETWEEN_CHECKS)
    assert checked(tab) == -600


def test_the_single_file_asks_nobody():
    tab = Tab(home="")
    tab.change_clock(600)
    assert (checked(tab), tab.dates_fetched) == (0, 0)
