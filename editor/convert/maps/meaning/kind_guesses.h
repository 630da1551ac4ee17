#pragma once

#include "editor/convert/maps/meaning/choices.h"

namespace apsis {

/// One for each type of object, and for each type that is defined but not placed. Those that go by their layers are
/// last.
std::vector<KindChoice> guess_kinds(const ForeignGame& game);

}  // namespace apsis
