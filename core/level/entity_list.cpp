#include "core/level/entity_list.h"

#include <algorithm>
#include <tuple>

#include "core/base/sharing.h"

namespace apsis {
namespace {

using Chunk = EntityList::Chunk;

/// An edit copies one chunk and a pointer to each of the others, which this balances for some 100,000 entities.
constexpr std::size_t chunk_size = 256;

bool before_key(const EntityRef& entity, const EntityKey& key) {
    return std::tie(entity->id, entity->twin) < std::tie(key.id, key.twin);
}

bool has_key(const EntityRef& entity, const EntityKey& key) {
    return entity->id == key.id && entity->twin == key.twin;
}

std::strong_ordering key_order(const Entity& a, const Entity& b) {
    return std::tie(a.id, a.twin) <=> std::tie(b.id, b.twin);
}

void insert_into(Chunk& chunk, std::size_t index, EntityRef entity) {
    const auto place = static_cast<std::ptrdiff_t>(index);
    const auto kind = static_cast<KindIndex>(entity->kind.index());
    chunk.all_kinds.insert(kind);
    if (!entity->parent.empty()) chunk.may_hold_children = true;
    chunk.kinds.insert(chunk.kinds.begin() + place, kind);
    chunk.entities.insert(chunk.entities.begin() + place, std::move(entity));
}

void replace_in(Chunk& chunk, std::size_t index, EntityRef entity) {
    const auto kind = static_cast<KindIndex>(entity->kind.index());
    chunk.all_kinds.insert(kind);
    if (!entity->parent.empty()) chunk.may_hold_children = true;
    chunk.kinds[index] = kind;
    chunk.entities[index] = std::move(entity);
}

template <class Take>
void for_each_of(const EntityList::Chunks& chunks, KindSet kinds, Take take) {
    for (const auto& chunk : chunks) {
        if (!chunk->all_kinds.overlaps(kinds)) continue;
        for (std::size_t i = 0; i < chunk->kinds.size(); ++i) {
            if (kinds.contains(chunk->kinds[i])) take(chunk->entities[i]);
        }
    }
}

/// Walks the entities of some kinds through some chunks.
class ChunkWalk {
public:
    ChunkWalk(std::vector<const Chunk*> chunks, KindSet kinds) : chunks_(std::move(chunks)), kinds_(kinds) { settle(); }

    /// Null at the end.
    const Entity* entity() const { return chunk_ < chunks_.size() ? chunks_[chunk_]->entities[index_].get() : nullptr; }

    void advance() {
        ++index_;
        settle();
    }

private:
    /// Moves on until it is at one of its kinds, or at the end.
    void settle() {
        for (; chunk_ < chunks_.size(); ++chunk_) {
            const Chunk& chunk = *chunks_[chunk_];
            if (!chunk.all_kinds.overlaps(kinds_)) continue;
            for (; index_ < chunk.kinds.size(); ++index_) {
                if (kinds_.contains(chunk.kinds[index_])) return;
            }
            index_ = 0;
        }
    }

    std::vector<const Chunk*> chunks_;
    KindSet kinds_;
    std::size_t chunk_ = 0;
    std::size_t index_ = 0;
};

/// The chunks of each list that the other does not have.
std::pair<ChunkWalk, ChunkWalk> unshared_chunks(const EntityList::Chunks& a, const EntityList::Chunks& b,
                                                KindSet kinds) {
    std::vector<const Chunk*> only_a;
    std::vector<const Chunk*> only_b;
    auto [in_a, in_b] = std::ranges::mismatch(a, b);
    while (in_a != a.end() && in_b != b.end()) {
        if (*in_a == *in_b) {
            ++in_a;
            ++in_b;
        } else if (std::is_lteq(key_order(*(*in_a)->entities.front(), *(*in_b)->entities.front()))) {
            only_a.push_back(in_a->get());
            ++in_a;
        } else {
            only_b.push_back(in_b->get());
            ++in_b;
        }
    }
    for (; in_a != a.end(); ++in_a) only_a.push_back(in_a->get());
    for (; in_b != b.end(); ++in_b) only_b.push_back(in_b->get());
    return {{std::move(only_a), kinds}, {std::move(only_b), kinds}};
}

/// Either may be null.
bool differ(const Entity* a, const Entity* b) {
    if (a == b) return false;
    // The position is what most often differs, and is quick to compare.
    return !a || !b || a->position != b->position || *a != *b;
}

std::vector<std::shared_ptr<Entity>> each_shared(std::vector<Entity> entities) {
    std::vector<std::shared_ptr<Entity>> shared;
    shared.reserve(entities.size());
    for (Entity& entity : entities) shared.push_back(std::make_shared<Entity>(std::move(entity)));
    return shared;
}

}  // namespace

EntityList::Iterator& EntityList::Iterator::operator++() {
    ++index_;
    if (index_ == (*chunk_)->entities.size()) *this = Iterator(chunk_ + 1);
    return *this;
}

EntityList::Iterator EntityList::Iterator::operator++(int) {
    const Iterator old = *this;
    ++*this;
    return old;
}

EntityList::EntityList(std::vector<Entity> entities) : EntityList(each_shared(std::move(entities))) {}

EntityList::EntityList(std::vector<std::shared_ptr<Entity>> entities)
    : size_(entities.size()), keys_(std::make_shared<const int>()) {
    const auto by_id = [](const auto& a, const auto& b) { return a->id < b->id; };
    if (!std::ranges::is_sorted(entities, by_id)) std::ranges::stable_sort(entities, by_id);
    std::shared_ptr<Chunk> chunk;
    const Entity* last = nullptr;
    for (std::shared_ptr<Entity>& entity : entities) {
        if (!chunk || chunk->entities.size() == chunk_size) {
            chunk = std::make_shared<Chunk>();
            chunks_.push_back(chunk);
        }
        entity->twin = last && last->id == entity->id ? last->twin + 1 : 0;
        last = entity.get();
        insert_into(*chunk, chunk->entities.size(), std::move(entity));
    }
}

std::vector<const Entity*> EntityList::of(KindSet kinds) const {
    std::vector<const Entity*> found;
    for_each_of(chunks_, kinds, [&](const EntityRef& entity) { found.push_back(entity.get()); });
    return found;
}

std::vector<EntityRef> EntityList::shared_of(KindSet kinds) const {
    std::vector<EntityRef> found;
    for_each_of(chunks_, kinds, [&](const EntityRef& entity) { found.push_back(entity); });
    return found;
}

std::vector<const Entity*> EntityList::with_prefix(const std::string& prefix) const {
    std::vector<const Entity*> found;
    Hint at;
    if (!chunks_.empty()) seek({prefix}, at);
    for (; at.chunk < chunks_.size(); at = {at.chunk + 1, 0}) {
        for (const EntityRef& entity : std::span(chunks_[at.chunk]->entities).subspan(at.index)) {
            if (!entity->id.starts_with(prefix)) return found;
            found.push_back(entity.get());
        }
    }
    return found;
}

std::vector<const Entity*> EntityList::children(KindSet or_kinds) const {
    std::vector<const Entity*> found;
    for (const auto& chunk : chunks_) {
        if (!chunk->may_hold_children && !chunk->all_kinds.overlaps(or_kinds)) continue;
        for (const EntityRef& entity : chunk->entities) {
            if (!entity->parent.empty() || or_kinds.contains(*entity)) found.push_back(entity.get());
        }
    }
    return found;
}

const Entity* EntityList::first_of(KindSet kinds) const {
    for (const auto& chunk : chunks_) {
        if (!chunk->all_kinds.overlaps(kinds)) continue;
        for (std::size_t i = 0; i < chunk->kinds.size(); ++i) {
            if (kinds.contains(chunk->kinds[i])) return chunk->entities[i].get();
        }
    }
    return nullptr;
}

bool EntityList::seek(const EntityKey& key, Hint& hint) const {
    if (hint.chunk < chunks_.size() && hint.index + 1 < chunks_[hint.chunk]->entities.size() &&
        has_key(chunks_[hint.chunk]->entities[hint.index + 1], key)) {
        ++hint.index;
        return true;
    }
    const auto chunk = std::partition_point(chunks_.begin(), chunks_.end() - 1,
                                            [&](const auto& each) { return before_key(each->entities.back(), key); });
    const std::vector<EntityRef>& entities = (*chunk)->entities;
    const auto found = std::lower_bound(entities.begin(), entities.end(), key, before_key);
    hint = {static_cast<std::size_t>(chunk - chunks_.begin()), static_cast<std::size_t>(found - entities.begin())};
    return found != entities.end() && has_key(*found, key);
}

const Entity* EntityList::find(const EntityKey& key, Hint& hint) const {
    if (chunks_.empty()) return nullptr;
    const bool is_there = seek(key, hint);
    return is_there ? chunks_[hint.chunk]->entities[hint.index].get() : nullptr;
}

const Entity* EntityList::find(const EntityKey& key) const {
    Hint hint;
    return find(key, hint);
}

void EntityList::put(Entity entity) {
    Hint at;
    const bool is_there = find(entity.key(), at) != nullptr;
    if (chunks_.empty()) chunks_.push_back(std::make_shared<Chunk>());
    Chunk& chunk = unshared(chunks_[at.chunk]);
    auto shared = std::make_shared<const Entity>(std::move(entity));
    if (is_there) return replace_in(chunk, at.index, std::move(shared));
    insert_into(chunk, at.index, std::move(shared));
    ++size_;
    keys_ = std::make_shared<const int>();
    if (chunk.entities.size() == 2 * chunk_size) split_chunk(at.chunk);
}

void EntityList::split_chunk(std::size_t place) {
    Chunk& chunk = unshared(chunks_[place]);
    Chunk rest;
    for (EntityRef& moved : std::span(chunk.entities).subspan(chunk_size))
        insert_into(rest, rest.entities.size(), std::move(moved));
    chunk.entities.resize(chunk_size);
    chunk.kinds.resize(chunk_size);
    chunks_.insert(chunks_.begin() + static_cast<std::ptrdiff_t>(place) + 1, std::make_shared<Chunk>(std::move(rest)));
}

void EntityList::change(const EntityKey& key, Hint& hint, const std::function<void(Entity&)>& change) {
    const Entity* old = find(key, hint);
    if (!old) return;
    auto entity = std::make_shared<Entity>(*old);
    change(*entity);
    replace_in(unshared(chunks_[hint.chunk]), hint.index, std::move(entity));
}

void EntityList::erase(const EntityKey& key) {
    Hint at;
    if (!find(key, at)) return;
    Chunk& chunk = unshared(chunks_[at.chunk]);
    chunk.kinds.erase(chunk.kinds.begin() + static_cast<std::ptrdiff_t>(at.index));
    chunk.entities.erase(chunk.entities.begin() + static_cast<std::ptrdiff_t>(at.index));
    --size_;
    keys_ = std::make_shared<const int>();
    if (chunk.entities.empty()) chunks_.erase(chunks_.begin() + static_cast<std::ptrdiff_t>(at.chunk));
}

bool EntityList::diff(const EntityList& before, const EntityList& after, KindSet kinds, const Visit& visit) {
    auto [old, now] = unshared_chunks(before.chunks_, after.chunks_, kinds);
    while (old.entity() || now.entity()) {
        const Entity* a = old.entity();
        const Entity* b = now.entity();
        if (a && b && a != b) {
            const std::strong_ordering order = key_order(*a, *b);
            if (std::is_lt(order)) b = nullptr;
            if (std::is_gt(order)) a = nullptr;
        }
        if (differ(a, b)) {
            const bool goes_on = visit(a, b);
            if (!goes_on) return false;
        }
        if (a) old.advance();
        if (b) now.advance();
    }
    return true;
}

bool EntityList::same(const EntityList& a, const EntityList& b, KindSet kinds) {
    return a.chunks_ == b.chunks_ || diff(a, b, kinds, [](const Entity*, const Entity*) { return false; });
}

}  // namespace apsis
