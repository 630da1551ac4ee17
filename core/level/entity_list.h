#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/level/entity.h"
#include "core/level/kind_set.h"

namespace apsis {

using EntityRef = std::shared_ptr<const Entity>;

/// Entities in order of id, held in chunks that copies of the list share. A copy costs a pointer a chunk, and changing
/// one entity copies one chunk.
class EntityList {
public:
    struct Chunk {
        std::vector<EntityRef> entities;
        std::vector<KindIndex> kinds;  ///< Beside them, so that a search by kind reads no other entity.
        KindSet all_kinds;             ///< It may hold more than are left.
        bool may_hold_children = false;
    };
    using Chunks = std::vector<std::shared_ptr<const Chunk>>;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Entity;
        using difference_type = std::ptrdiff_t;
        using pointer = const Entity*;
        using reference = const Entity&;

        Iterator() = default;
        const EntityRef& shared() const { return (*chunk_)->entities[index_]; }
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

    /// Where the last search ended. Keys that are looked for in order are found at once from it.
    struct Hint {
        std::size_t chunk = 0;
        std::size_t index = 0;
    };

    EntityList() = default;
    /// Takes entities in any order, and numbers those that share an id.
    explicit EntityList(std::vector<std::shared_ptr<Entity>> entities);
    explicit EntityList(std::vector<Entity> entities);

    Iterator begin() const { return Iterator(chunks_.begin()); }
    Iterator end() const { return Iterator(chunks_.end()); }
    std::size_t size() const { return size_; }
    /// None is empty.
    const Chunks& chunks() const { return chunks_; }

    /// Those of some kinds, in order. These pointers, as all that it gives, last as long as any list holds that version
    /// of the entity.
    std::vector<const Entity*> of(KindSet kinds) const;
    std::vector<EntityRef> shared_of(KindSet kinds) const;
    /// Those that have a parent or are of one of the kinds, in order.
    std::vector<const Entity*> children(KindSet or_kinds = {}) const;
    /// Those whose ids start so.
    std::vector<const Entity*> with_prefix(const std::string& prefix) const;
    /// Each is null if there is none.
    const Entity* first_of(KindSet kinds) const;
    const Entity* find(const EntityKey& key) const;
    const Entity* find(const EntityKey& key, Hint& hint) const;
    const Entity* find(const std::string& id) const { return find(EntityKey{id}); }

    /// Adds the entity, or replaces the one with its key.
    void put(Entity entity);
    /// Changes one, if it is there, in all but its key.
    void change(const EntityKey& key, Hint& hint, const std::function<void(Entity&)>& change);
    void erase(const EntityKey& key);

    /// One side is null for an entity that was added or removed. It returns whether to go on.
    using Visit = std::function<bool(const Entity* before, const Entity* after)>;
    /// Visits what differs among some kinds, in order of id, and returns false if it was stopped. Shared chunks are
    /// passed over, so the cost follows the size of the change.
    static bool diff(const EntityList& before, const EntityList& after, KindSet kinds, const Visit& visit);
    /// True only if no entity has come or gone on the way from one to the other. It takes no time.
    static bool surely_same_keys(const EntityList& a, const EntityList& b) { return a.keys_ == b.keys_; }
    static bool same(const EntityList& a, const EntityList& b, KindSet kinds = any_kind);

private:
    /// Moves the hint to where the key is, or would be, and returns whether it is there. The list is not empty.
    bool seek(const EntityKey& key, Hint& hint) const;
    /// Halves the chunk at that place.
    void split_chunk(std::size_t place);

    Chunks chunks_;
    std::size_t size_ = 0;
    std::shared_ptr<const int> keys_;  ///< Only its address matters. It is new after each entity that comes or goes.
};

}  // namespace apsis
