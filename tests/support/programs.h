#pragma once

#include <functional>
#include "core/level/kinds.h"

namespace apsis::test {

/// Starts a program with no shell, and returns its process. `prepare` runs in that first.
int start_program(const Names& words, const std::function<void()>& prepare = {});
/// Runs a program with no shell, and returns its exit status.
int run_program(const Names& words, const std::function<void()>& prepare = {});

}  // namespace apsis::test
