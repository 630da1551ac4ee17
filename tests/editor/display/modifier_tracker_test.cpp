#include "core/display/modifier_tracker.h"

#include "tests/support/check.h"

using namespace apsis;

namespace {

constexpr Modifiers no_modifier{};
constexpr Modifiers only_ctrl{.ctrl = true};
constexpr Modifiers only_shift{.shift = true};
constexpr int one_key = 1;
constexpr int other_key = 2;

}  // namespace

TEST_CASE("a modifier is down from its key's press to its release, though each reports the time before") {
    ModifierTracker tracker;
    tracker.press(one_key, no_modifier, only_ctrl);
    CHECK(tracker.held() == only_ctrl);
    tracker.press(other_key, only_ctrl, only_shift);
    CHECK(tracker.held() == Modifiers{.ctrl = true, .shift = true});
    tracker.release(one_key, {.ctrl = true, .shift = true});
    CHECK(tracker.held() == only_shift);
    tracker.release(other_key, only_shift);
    CHECK(tracker.held() == no_modifier);
}

TEST_CASE("a remapped key is right for what is typed with it at once, and by itself from its second press") {
    ModifierTracker tracker;
    tracker.press(one_key, no_modifier, only_shift);
    tracker.report(only_ctrl);
    CHECK(tracker.held() == only_ctrl);
    tracker.release(one_key, only_ctrl);
    CHECK(tracker.held() == no_modifier);
    tracker.press(one_key, no_modifier, only_shift);
    CHECK(tracker.held() == only_ctrl);
}

TEST_CASE("a key that was taken for a modifier, and is none, is not taken for one again") {
    ModifierTracker tracker;
    tracker.press(one_key, no_modifier, only_ctrl);
    tracker.release(one_key, no_modifier);
    tracker.press(one_key, no_modifier, only_ctrl);
    CHECK(tracker.held() == no_modifier);
}

TEST_CASE("a modifier stays down while either of its keys is") {
    ModifierTracker tracker;
    tracker.press(one_key, no_modifier, only_shift);
    tracker.press(other_key, only_shift, only_shift);
    tracker.release(one_key, only_shift);
    CHECK(tracker.held() == only_shift);
    tracker.release(other_key, only_shift);
    CHECK(tracker.held() == no_modifier);
}

TEST_CASE("the made-up release that follows a loss of focus teaches nothing") {
    ModifierTracker tracker;
    tracker.press(one_key, no_modifier, only_ctrl);
    tracker.lose_focus();
    tracker.release(one_key, no_modifier);
    CHECK(tracker.held() == no_modifier);
    tracker.press(one_key, no_modifier, no_modifier);
    CHECK(tracker.held() == only_ctrl);
}
