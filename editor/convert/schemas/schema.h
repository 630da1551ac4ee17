#pragma once

#include <array>
#include <string>
#include <string_view>

namespace apsis {

constexpr std::array<std::string_view, 11> schema_kinds{"level",    "prefab",      "player",  "sprites",
                                                        "world",    "replay",      "bundle",  "collision",
                                                        "progress", "preferences", "recovery"};

/// A JSON Schema (draft 2020-12) of the files of one of those kinds, as Apsis writes them.
std::string schema_of(std::string_view kind);

/// Every field of a level, as a page of Markdown.
std::string field_reference();

}  // namespace apsis
