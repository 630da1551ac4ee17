#pragma once

#include "core/base/extras.h"
#include "core/merge/versions.h"

namespace apsis {

/// The keys of a list's parts, each once.
using KeyOrder = std::vector<std::string>;

KeyOrder keys_in_order(const Extras& parts);

/// Those of `keys` that `other` has too.
KeyOrder shared_with(const KeyOrder& keys, const KeyOrder& other);

struct MergedOrder {
    KeyOrder keys;  ///< All that either side has.
    bool is_conflict = false;
};

/// Keeps each side's moves, and puts what a side has added before what follows it there. Where both have added at one
/// place, ours comes first. Moves that cannot both hold are a conflict, and the winner's stand.
MergedOrder merge_orders(const Three<KeyOrder>& orders, Side winner);

}  // namespace apsis
