#pragma once

#include <array>
#include <string>
#include <string_view>

namespace apsis {

struct TypeSet;

constexpr std::array<std::string_view, 15> schema_kinds{"level",     "prefab",   "player",      "sprites",  "types",
                                                        "art",       "project",  "world",       "replay",   "bundle",
                                                        "collision", "progress", "preferences", "recovery", "playtest"};

/// A JSON Schema (draft 2020-12) of the files of one of those kinds, as Apsis writes them. With a game's own
/// types, those of a level and a prefab also know what each type's fields hold.
std::string schema_of(std::string_view kind, const TypeSet* types = nullptr);

/// Every field of a level, as a page of Markdown.
std::string field_reference();

}  // namespace apsis
