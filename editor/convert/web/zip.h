#pragma once

#include <string>
#include <string_view>

/// Each takes less than 2 GB, and throws std::bad_alloc if there is no memory for it.
namespace apsis {

/// The bytes as a gzip stream, which a browser can unpack.
std::string gzipped(std::string_view bytes);

/// A zip archive of one file, whose name is ASCII. It holds no time, so the same bytes give the same archive.
std::string zip_of(std::string_view name, std::string_view bytes);

}  // namespace apsis
