#pragma once

#include <string_view>

#include "core/base/result.h"
#include "core/level/level.h"

/// The command by which a project starts its own game. No shell ever reads it.
namespace apsis {

/// Splits it at spaces, but for those between double or single quotes. No other sign means anything. The first word is
/// the program. It refuses a command that could not be shown whole to the user who is to approve it.
Result<Names> words_of_command(std::string_view command);

/// The words with `{bundle}` and `{level}` replaced by these paths, which stay as they are whatever they hold.
Names with_placeholders_filled(Names words, const std::string& bundle, const std::string& level);

/// The words on one line, with quotes round any that has a space or is empty.
std::string shown_command(const Names& words);

}  // namespace apsis
