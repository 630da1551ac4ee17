#pragma once

#include <functional>
#include <string>

#include "core/base/result.h"

namespace apsis::game {

/// What differs between a desktop and a browser.
struct Host {
    /// Gives the tester a file of this name, and answers with a sentence on where it is.
    std::function<Result<std::string>(const std::string& name, const std::string& bytes)> hand_over;
    bool can_quit = true;
    /// It puts up a field of its own while the screen is "note", and answers with a frame's `finished_note`.
    bool has_text_field = false;
    bool is_for_testers = false;  ///< The game then asks for notes, and for the playtest.
};

/// It saves into `folder`; or if that is empty, into the user's Downloads, or else their home.
Host desktop_host(const std::string& folder = "");

}  // namespace apsis::game
