import pytest

from ludo.app.core.taps import DoubleTaps, Tap


@pytest.mark.parametrize(
    ("second", "stray"),
    [
        (Tap(150, 104, 97, "agree"), True),
        (Tap(150, 104, 97, "new_game"), False),
        (Tap(600, 104, 97, "agree"), False),
        (Tap(150, 100, 160, "agree"), False),
    ],
)
def test_only_a_quick_tap_on_what_replaced_the_control_is_stray(second, stray):
    taps = DoubleTaps()
    assert not taps.is_stray(Tap(0, 100, 100, "new_game"))
    assert taps.is_stray(second) == stray


def test_stray_taps_do_not_prolong_the_wait():
    taps = DoubleTaps()
    taps.is_stray(Tap(0, 0, 0, "play"))
    assert [taps.is_stray(Tap(time, 0, 0, "roll")) for time in (200, 350, 500)] == [1, 1, 0]


@pytest.mark.parametrize(("between", "stray"), [(["Enter"], True), (["Tab", "Enter"], False)])
def test_one_key_pressed_twice_is_a_double_tap(between, stray):
    taps = DoubleTaps()
    taps.note_key("Enter")
    taps.is_stray(Tap(0, 0, 0, "new_game"))
    for key in between:
        taps.note_key(key)
    assert taps.is_stray(Tap(100, 0, 0, "agree")) == stray
