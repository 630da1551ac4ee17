#pragma once

#include <cstddef>
#include <functional>

namespace apsis {

/// At least one.
int core_count();

/// Calls `work(index)` once for each index below `count`, in no set order, on up to so many threads, of which the
/// caller's is one. It returns when all are done, and throws what any of them threw.
void for_each_in_parallel(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

}  // namespace apsis
