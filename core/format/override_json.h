#pragma once

#include "core/format/json.h"
#include "core/level/entity.h"

/// An instance's `overrides`. Each is written as an entity is, but with only the keys that it overrides.
namespace apsis {

std::vector<Override> read_overrides(const Json& json);
std::string write_overrides(const std::vector<Override>& overrides);

}  // namespace apsis
