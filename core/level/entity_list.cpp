#include "core/level/entity_list.h"

#include <algorithm>
#include <tuple>

namespace apsis {
namespace {

constexpr std::ptrdiff_t chunk_size = 256;

bool before_key(const EntityRef& entity, const EntityKey& key) {
    return std::tie(entity->id, entity->twin) < std::tie(key.id, key.twin);
}

bool has_key(const EntityRef& entity, const EntityKey& key) {
    return entity->id == key.id && entity->twin == key.twin;
}

}  // namespace

EntityList::Iterator& EntityList::Iterator::operator++() {
    if (++index_ == (*chunk_)->size()) *this = Iterator(chunk_ + 1);
    return *this;
}

EntityList::Iterator EntityList::Iterator::operator++(int) {
    const Iterator old = *this;
    ++*this;
    return old;
}

EntityList::EntityList(std::vector<Entity> entities) : size_(entities.size()) {
    std::vector<Entity*> sorted;
    sorted.reserve(entities.size());
    for (Entity& entity : entities) sorted.push_back(&entity);
    std::stable_sort(sorted.begin(), sorted.end(), [](const Entity* a, const Entity* b) { return a->id < b->id; });

    Chunk chunk;
    const Entity* last = nullptr;
    for (Entity* entity : sorted) {
        entity->twin = last && last->id == entity->id ? last->twin + 1 : 0;
        last = chunk.emplace_back(std::make_shared<const Entity>(std::move(*entity))).get();
        if (std::ssize(chunk) == chunk_size || entity == sorted.back()) {
            chunks_.push_back(std::make_shared<const Chunk>(std::exchange(chunk, {})));
        }
    }
}

std::size_t EntityList::chunk_for(const EntityKey& key) const {
    const auto found = std::partition_point(chunks_.begin(), chunks_.end() - 1,
                                            [&](const auto& chunk) { return before_key(chunk->back(), key); });
    return static_cast<std::size_t>(found - chunks_.begin());
}

const Entity* EntityList::find(const EntityKey& key) const {
    if (chunks_.empty()) return nullptr;
    const Chunk& chunk = *chunks_[chunk_for(key)];
    const auto found = std::lower_bound(chunk.begin(), chunk.end(), key, before_key);
    return found != chunk.end() && has_key(*found, key) ? found->get() : nullptr;
}

void EntityList::put(Entity entity) {
    const EntityKey key = entity.key();
    auto shared = std::make_shared<const Entity>(std::move(entity));
    if (chunks_.empty()) {
        chunks_.push_back(std::make_shared<const Chunk>(1, shared));
        size_ = 1;
        return;
    }
    const std::size_t at = chunk_for(key);
    Chunk chunk = *chunks_[at];
    const auto place = std::lower_bound(chunk.begin(), chunk.end(), key, before_key);
    if (place != chunk.end() && has_key(*place, key)) {
        *place = std::move(shared);
    } else {
        chunk.insert(place, std::move(shared));
        ++size_;
    }
    if (std::ssize(chunk) >= 2 * chunk_size) {
        chunks_.insert(chunks_.begin() + static_cast<std::ptrdiff_t>(at) + 1,
                       std::make_shared<const Chunk>(chunk.begin() + chunk_size, chunk.end()));
        chunk.resize(chunk_size);
    }
    chunks_[at] = std::make_shared<const Chunk>(std::move(chunk));
}

void EntityList::erase(const EntityKey& key) {
    if (!find(key)) return;
    const std::size_t at = chunk_for(key);
    Chunk chunk = *chunks_[at];
    chunk.erase(std::lower_bound(chunk.begin(), chunk.end(), key, before_key));
    --size_;
    if (chunk.empty()) {
        chunks_.erase(chunks_.begin() + static_cast<std::ptrdiff_t>(at));
    } else {
        chunks_[at] = std::make_shared<const Chunk>(std::move(chunk));
    }
}

std::vector<EntityChange> EntityList::diff(const EntityList& before, const EntityList& after) {
    std::vector<EntityChange> changes;
    Iterator a = before.begin();
    Iterator b = after.begin();
    while (a != before.end() && b != after.end()) {
        if (a.index_ == 0 && b.index_ == 0 && *a.chunk_ == *b.chunk_) {
            ++a.chunk_;
            ++b.chunk_;
            continue;
        }
        const auto order = std::tie(a->id, a->twin) <=> std::tie(b->id, b->twin);
        if (std::is_lt(order)) {
            changes.push_back({(a++).shared(), nullptr});
        } else if (std::is_gt(order)) {
            changes.push_back({nullptr, (b++).shared()});
        } else {
            if (a.shared() != b.shared() && *a != *b) changes.push_back({a.shared(), b.shared()});
            ++a;
            ++b;
        }
    }
    for (; a != before.end(); ++a) changes.push_back({a.shared(), nullptr});
    for (; b != after.end(); ++b) changes.push_back({nullptr, b.shared()});
    return changes;
}

}  // namespace apsis
