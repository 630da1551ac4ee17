#pragma once

#include <initializer_list>

#include "core/solver/leeway.h"

/// Lists of a route's moments.
namespace apsis {

std::vector<Leeway> in_order_of_ticks(std::initializer_list<std::vector<Leeway>> lists);

/// In ticks. With no moments, it is the widest that is measured.
int tightest_window(const std::vector<Leeway>& moments);

/// Whether its tightest moment is wider than the other's; or if that is the same, its next tightest, and so on.
bool is_kinder(const std::vector<Leeway>& moments, const std::vector<Leeway>& other);

}  // namespace apsis
