#include "editor/commands/time_commands.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/sim/tick.h"
#include "editor/document/expression.h"

namespace apsis {
namespace {

/// For how long the movers have run at the moment of the kept run that is shown. It is zero in a level with no frames.
int clock_of_shown_run(const Tab& tab) {
    return tab.held() ? tab.held()->state().dynamic.clock : tab.playback()->at_playhead.dynamic.clock;
}

}  // namespace

Result<int> typed_ticks(std::string_view text) {
    constexpr double most_seconds = TimeSlider::longest_span * tick_seconds;
    text = trimmed(text);
    if (text.ends_with('s')) text.remove_suffix(1);
    const std::optional<double> seconds = evaluate(text);
    if (!seconds || *seconds < 0 || *seconds > most_seconds)
        return fail("A time is a number of seconds, from 0 to " + number_text(most_seconds) + ".");
    return ticks_in(*seconds);
}

void pose_at(Tab& tab, int tick) {
    tick = std::clamp(tick, 0, TimeSlider::longest_span);
    if (tick > tab.time_span()) tab.time_slider.chosen_span = tick;
    tab.time_slider.running = false;
    tab.document.set_moment(tick);
}

void step_pose(Tab& tab, int ticks) {
    pose_at(tab, std::min(tab.document.moment() + ticks, tab.time_span()));
}

Result<> type_moment(Tab& tab, std::string_view text) {
    const Result<int> tick = typed_ticks(text);
    if (!tick) return fail(tick.error());
    pose_at(tab, *tick);
    return {};
}

Result<> type_span(Tab& tab, std::string_view text) {
    const Result<int> ticks = trimmed(text).empty() ? Result<int>(0) : typed_ticks(text);
    if (!ticks) return fail(ticks.error());
    tab.time_slider.chosen_span = *ticks > 0 ? std::optional(*ticks) : std::nullopt;
    const int span = tab.time_slider.span(tab.document.committed());
    tab.document.set_moment(std::min(tab.document.moment(), span));
    return {};
}

void run_time_slider(Tab& tab, double seconds) {
    TimeSlider& slider = tab.time_slider;
    slider.spare_seconds += seconds;
    const int ticks = ticks_in(slider.spare_seconds);
    slider.spare_seconds -= ticks * tick_seconds;
    tab.document.set_moment((tab.document.moment() + ticks) % tab.time_span());
}

void follow_time_slider(EditorState& state) {
    if (!state.edits_level()) return;
    Tab& tab = state.tab();
    const bool shows_run = tab.shows_run(state.screen.shows_playback());
    const bool followed_run = std::exchange(tab.time_slider.follows_run, shows_run);
    if (shows_run) {
        tab.time_slider.running = false;
        // A gesture goes on in the pose that it began in.
        if (!state.in_gesture()) tab.document.set_moment(clock_of_shown_run(tab));
    } else if (followed_run || !state.has_time_slider()) {
        pose_at(tab, 0);
    }
}

}  // namespace apsis
