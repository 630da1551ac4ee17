#include "editor/document/selection.h"

namespace apsis {

const Selection::Keys& Selection::keys() const {
    static const Keys none;
    return keys_ ? *keys_ : none;
}

bool Selection::insert(const EntityKey& key) {
    const bool comes_last = empty() || *keys().rbegin() < key;
    if (!comes_last && contains(key)) return false;
    if (!keys_) keys_ = std::make_shared<Keys>();
    Keys& own = unshared(keys_);
    own.insert(own.end(), key);
    return true;
}

bool Selection::erase(const EntityKey& key) {
    if (!contains(key)) return false;
    unshared(keys_).erase(key);
    return true;
}

void Selection::merge(const Selection& other) {
    if (empty()) keys_ = other.keys_;
    if (keys_ == other.keys_) return;
    for (const EntityKey& key : other) insert(key);
}

std::vector<const Entity*> entities_of(const Level& level, const Selection& selection) {
    // A selection names only what is there, so one of this size is everything. That is worth knowing of a large one.
    constexpr std::size_t large = 1000;
    if (selection.size() == level.entities().size() && selection.size() > large) return level.entities().of(any_kind);
    std::vector<const Entity*> entities;
    entities.reserve(selection.size());
    EntityList::Hint hint;
    for (const EntityKey& key : selection) {
        if (const Entity* entity = level.entities().find(key, hint)) entities.push_back(entity);
    }
    return entities;
}

}  // namespace apsis
