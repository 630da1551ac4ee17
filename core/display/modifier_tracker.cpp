#include "core/display/modifier_tracker.h"

#include <array>

namespace apsis {
namespace {

constexpr std::array each_modifier{&Modifiers::ctrl, &Modifiers::shift, &Modifiers::alt};

}  // namespace

void ModifierTracker::report(Modifiers reported) {
    if (last_press_) {
        Modifiers& effect = effects_[last_press_->key];
        for (const auto modifier : each_modifier) {
            // A modifier that was down already says nothing about this key.
            const bool was_down = last_press_->before.*modifier;
            if (!was_down) effect.*modifier = reported.*modifier;
        }
        last_press_.reset();
    }
    held_ = reported;
}

void ModifierTracker::press(int key, Modifiers reported, Modifiers guess) {
    report(reported);
    last_press_ = {key, reported};
    keys_down_.insert(key);
    if (!effects_.contains(key)) effects_[key] = guess;
    for (const auto modifier : each_modifier) {
        if (effects_[key].*modifier) held_.*modifier = true;
    }
}

void ModifierTracker::release(int key, Modifiers reported) {
    report(reported);
    keys_down_.erase(key);
    for (const auto modifier : each_modifier) {
        // Only a modifier that some key is known to be holding stays down. That also lets go of one whose key went
        // down before this window had the focus.
        bool is_still_held = false;
        for (const int other : keys_down_) {
            if (effects_[other].*modifier) is_still_held = true;
        }
        if (!is_still_held) held_.*modifier = false;
    }
}

void ModifierTracker::lose_focus() {
    held_ = {};
    keys_down_.clear();
    last_press_.reset();
}

}  // namespace apsis
