#pragma once

#include <string>

namespace apsis::test {

/// Opens the level in the real window, and prints a name, a tab and a figure for each thing that it does there.
void print_window_costs(const std::string& path);

}  // namespace apsis::test
