#pragma once

#include <string>

namespace apsis::test {

/// Opens the level in the real window, and prints a name, a tab and a figure for each thing that it does there.
void print_window_costs(const std::string& path);

/// The same for edits to a prefab, in a level of its instances that it writes in the folder.
void print_prefab_costs(const std::string& folder, int instances);

/// The same for a level and a folder of its playtests, such as apsis-bench-playtests leaves.
void print_playtest_costs(const std::string& path, const std::string& playtests);

/// The same for dragging the time slider, in a clockwork level of so many systems.
void print_slider_costs(const std::string& folder, int systems);

}  // namespace apsis::test
