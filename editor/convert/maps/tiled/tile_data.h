#pragma once

#include <cstdint>
#include "editor/convert/maps/foreign_file.h"

namespace apsis {

/// The gids of a Tiled layer or chunk, in any encoding. It refuses data that holds more or fewer than `count`, and
/// never unpacks more.
std::vector<std::uint32_t> decode_gids(Node data, const std::string& encoding, const std::string& compression,
                                       std::size_t count);

}  // namespace apsis
