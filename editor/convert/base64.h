#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace apsis {

std::string to_base64(std::string_view bytes);
/// White space is passed over. Nothing if it holds any other character that base64 does not use.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace apsis
