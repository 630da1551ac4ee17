#pragma once

#include <map>
#include <optional>
#include <set>

#include "core/display/events.h"

namespace apsis {

/// Works out which modifiers are down after each event, however the keyboard has been remapped.
///
/// X11 and Wayland report with each key or click the modifiers that were down just before it, and those respect any
/// remapping. They say nothing of what the key itself has changed, and nothing with a move of the mouse. So a modifier
/// that goes down or up in the middle of a drag is known only by its key. The tracker therefore starts from a guess at
/// what each key does, and learns the truth from the report that follows the key's press.
class ModifierTracker {
public:
    /// For a key that types nothing, and so may be a modifier. Keys go by their scancodes.
    void press(int key, Modifiers reported, Modifiers guess);
    void release(int key, Modifiers reported);
    /// For any other key, and for a click.
    void report(Modifiers reported);
    /// What happens to the keys while another window has them is not known.
    void lose_focus();

    Modifiers held() const { return held_; }

private:
    struct Press {
        int key = 0;
        Modifiers before;
    };

    Modifiers held_;
    std::map<int, Modifiers> effects_;  ///< What each key holds down.
    std::set<int> keys_down_;
    std::optional<Press> last_press_;  ///< If that was the last event, so that the next report shows its effect.
};

}  // namespace apsis
