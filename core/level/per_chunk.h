#pragma once

#include <map>
#include "core/level/entity_list.h"

namespace apsis {

/// Something worked out for each chunk of a list of entities, and kept until that chunk changes. It may point into its
/// chunk. What the last change replaced is kept too, so that an undo costs nothing.
template <class T>
class PerChunk {
public:
    /// Calls `make(chunk)` for each that is new, and returns whether anything has changed.
    template <class Make>
    bool follow(const EntityList& entities, Make make) {
        if (chunks_ == entities.chunks()) return false;
        Spares replaced;
        std::vector<std::shared_ptr<const T>> values(entities.chunks().size());
        for (std::size_t i = 0; i < chunks_.size(); ++i) {
            if (i < values.size() && chunks_[i] == entities.chunks()[i]) {
                values[i] = std::move(values_[i]);
            } else {
                replaced.emplace(chunks_[i], std::move(values_[i]));
            }
        }
        for (std::size_t i = 0; i < values.size(); ++i) {
            const auto& chunk = entities.chunks()[i];
            if (!values[i]) values[i] = take_spare(replaced, chunk);
            if (!values[i]) values[i] = take_spare(spares_, chunk);
            if (!values[i]) values[i] = std::make_shared<const T>(make(*chunk));
        }
        chunks_ = entities.chunks();
        values_ = std::move(values);
        spares_ = std::move(replaced);
        return true;
    }

    /// In order of id.
    const std::vector<std::shared_ptr<const T>>& values() const { return values_; }

private:
    using Spares = std::map<std::shared_ptr<const EntityList::Chunk>, std::shared_ptr<const T>>;

    /// Null if there is none for that chunk.
    static std::shared_ptr<const T> take_spare(Spares& spares, const typename Spares::key_type& chunk) {
        auto spare = spares.extract(chunk);
        return spare ? std::move(spare.mapped()) : nullptr;
    }

    EntityList::Chunks chunks_;
    std::vector<std::shared_ptr<const T>> values_;
    Spares spares_;
};

}  // namespace apsis
