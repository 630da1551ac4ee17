#include "editor/commands/notices.h"

#include "editor/state/editor_state.h"

namespace apsis {

void tell(Notice& notice, std::string text) {
    constexpr double seconds_to_read = 4;
    notice = {.text = std::move(text), .seconds_left = seconds_to_read};
}

void warn(Notice& notice, std::string text) {
    // A warning is longer, and comes unexpected.
    constexpr double seconds_to_read = 7;
    notice = {.text = std::move(text), .is_error = true, .seconds_left = seconds_to_read};
}

void warn_if_failed(Notice& notice, const Result<>& result) {
    if (!result) warn(notice, result.error().message);
}

Command telling(std::string text) {
    return [text = std::move(text)](EditorState& state) { tell(state.notice, text); };
}

Command warning(std::string text) {
    return [text = std::move(text)](EditorState& state) { warn(state.notice, text); };
}

}  // namespace apsis
