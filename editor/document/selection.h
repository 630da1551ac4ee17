#pragma once

#include <algorithm>
#include <set>
#include "core/base/sharing.h"
#include "core/level/level.h"

namespace apsis {

struct CellSelection;

/// A set of entities' keys. Copies share it until one is changed, so history and drags take no time over a large one.
class Selection {
public:
    using Keys = std::set<EntityKey>;
    using value_type = EntityKey;
    using const_iterator = Keys::const_iterator;

    Selection() = default;
    Selection(std::initializer_list<EntityKey> keys) : keys_(std::make_shared<Keys>(keys)) {}

    const_iterator begin() const { return keys().begin(); }
    const_iterator end() const { return keys().end(); }
    std::size_t size() const { return keys().size(); }
    bool empty() const { return keys().empty(); }
    bool contains(const EntityKey& key) const { return keys().contains(key); }
    bool is_shared_with(const Selection& other) const { return keys_ == other.keys_; }
    bool operator==(const Selection& other) const { return is_shared_with(other) || keys() == other.keys(); }

    /// Each returns whether that changed it. Keys that come in order go in quickest.
    bool insert(const EntityKey& key);
    bool erase(const EntityKey& key);
    void merge(const Selection& other);
    void clear() { *this = {}; }

    /// Cells of a tile layer that are selected with it, or null. They are no part of its equality.
    const std::shared_ptr<const CellSelection>& cells() const { return cells_; }
    void set_cells(std::shared_ptr<const CellSelection> cells) { cells_ = std::move(cells); }

    /// `unwanted` is asked about each key, in order.
    template <class Test>
    void erase_if(Test unwanted) {
        std::vector<EntityKey> gone;
        std::ranges::copy_if(keys(), std::back_inserter(gone), unwanted);
        for (const EntityKey& key : gone) erase(key);
    }

private:
    const Keys& keys() const;

    std::shared_ptr<const Keys> keys_;
    std::shared_ptr<const CellSelection> cells_;
};

/// Those that the level has, in order.
std::vector<const Entity*> entities_of(const Level& level, const Selection& selection);

}  // namespace apsis
