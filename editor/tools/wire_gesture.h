#pragma once

#include "editor/tools/gesture.h"

namespace apsis {

/// From what gives a signal it makes a wire, and from a pad it links two pads. With `takes_two_clicks`, a click on
/// the start does not end it.
GesturePtr start_wire(std::string from, bool takes_two_clicks = false);

}  // namespace apsis
