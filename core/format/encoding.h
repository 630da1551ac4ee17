#pragma once

#include <string>

#include "core/base/result.h"

namespace apsis {

/// A file's bytes as UTF-8 with no byte-order mark. It takes UTF-8, UTF-16 and UTF-32, with a mark or without.
Result<std::string> decode_text(std::string bytes);

/// Adds one character to UTF-8 text.
void append_utf8(std::string& text, char32_t character);

}  // namespace apsis
