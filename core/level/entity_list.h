#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

#include "core/level/entity.h"

namespace apsis {

using EntityRef = std::shared_ptr<const Entity>;

/// An entity that two lists disagree on. One side is null if it was added or removed.
struct EntityChange {
    EntityRef before;
    EntityRef after;
};

/// Entities in order of id, held in chunks that copies of the list share. A copy costs a pointer a chunk, and changing
/// one entity copies one chunk.
class EntityList {
    using Chunk = std::vector<EntityRef>;
    using Chunks = std::vector<std::shared_ptr<const Chunk>>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Entity;
        using difference_type = std::ptrdiff_t;
        using pointer = const Entity*;
        using reference = const Entity&;

        Iterator() = default;
        const EntityRef& shared() const { return (**chunk_)[index_]; }
        const Entity& operator*() const { return *shared(); }
        const Entity* operator->() const { return shared().get(); }
        Iterator& operator++();
        Iterator operator++(int);
        bool operator==(const Iterator&) const = default;

    private:
        friend class EntityList;
        explicit Iterator(Chunks::const_iterator chunk) : chunk_(chunk) {}

        Chunks::const_iterator chunk_;
        std::size_t index_ = 0;
    };

    EntityList() = default;
    /// Takes entities in any order, and numbers those that share an id.
    explicit EntityList(std::vector<Entity> entities);

    Iterator begin() const { return Iterator(chunks_.begin()); }
    Iterator end() const { return Iterator(chunks_.end()); }
    std::size_t size() const { return size_; }

    /// Null if there is none. The pointer lasts as long as any list holds that version of the entity.
    const Entity* find(const EntityKey& key) const;
    const Entity* find(const std::string& id) const { return find(EntityKey{id}); }

    /// Adds the entity, or replaces the one with its key.
    void put(Entity entity);
    void erase(const EntityKey& key);

    /// What differs, in order of id. Shared chunks are passed over, so the cost follows the size of the change.
    static std::vector<EntityChange> diff(const EntityList& before, const EntityList& after);

private:
    /// The chunk that holds the key, or would.
    std::size_t chunk_for(const EntityKey& key) const;

    Chunks chunks_;  ///< None is empty.
    std::size_t size_ = 0;
};

}  // namespace apsis
