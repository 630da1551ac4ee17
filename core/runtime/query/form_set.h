#pragma once

#include <vector>

#include "apsis/queries.h"
#include "core/level/entity.h"
#include "core/runtime/query/form.h"

namespace apsis {

/// Forms that keep their places among each other, at rest, with an index.
class FormSet {
public:
    /// Whose a form is. An entity may have several.
    struct Label {
        const Entity* entity = nullptr;
        Categories categories = 0;
        // Places in the CompiledLevel's lists, or -1, by which a state says whether it is still there.
        int landmark = -1;
        int ledge = -1;
        std::string_view id = entity ? std::string_view(entity->id) : "";  ///< So that a hit need not read the entity.
    };

    void add(const Label& label, std::span<const Segment> lines, double radius = 0);
    /// Call after the last `add`.
    void finish();

    const RayTree::Item& whole() const { return index_.whole(); }

    /// Calls `visit(label, form)` as RayTree::search would.
    template <class Visit>
    void search(const RayTree::Path& path, Categories categories, const double& limit, Visit&& visit) const {
        index_.search(path, categories, limit, [&](int place) {
            const Entry& entry = entries_[place];
            visit(entry.label, Form{.lines = std::span(lines_).subspan(entry.first_line, entry.line_count),
                                    .radius = entry.radius,
                                    .one_way = (entry.label.categories & category::one_way) != 0,
                                    .is_merged = entry.is_merged,
                                    .index = entry.index < 0 ? nullptr : &line_indexes_[entry.index]});
        });
    }

private:
    /// It fills one line of the cache.
    struct alignas(64) Entry {
        Label label;
        double radius = 0;
        std::uint32_t first_line = 0;
        std::uint32_t line_count = 0;
        int index = -1;  ///< Among the indexes of lines.
        bool is_merged = false;
    };

    std::vector<Entry> entries_;
    std::vector<Segment> lines_;
    std::vector<RayTree> line_indexes_;
    std::vector<RayTree::Item> unindexed_;  ///< Beside the entries, until it is finished.
    RayTree index_;
};

}  // namespace apsis
