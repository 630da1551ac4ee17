#pragma once

#include "core/sim/compiled_level.h"

namespace apsis::members {

/// An edit of a level in the course of a run, and the places that it has given the level's parts.
class Edit {
public:
    Edit(const CompiledLevel& before, const CompiledLevel& after, const State& made);

    const CompiledLevel& from;
    const CompiledLevel& to;
    const State& next;  ///< So far as it is made.
    /// Whether it can have changed what a body stands on, or its gravity.
    const bool disturbs;

    /// The place that an element of one of `to`'s lists had in `from`'s, or -1 if its entity is new or changed.
    template <class Part>
    int old_place(std::vector<Part> CompiledLevel::*list, int place) const {
        return same_entity_in(from.*list, to.*list, place);
    }
    /// The other way round. The old place may be -1 too.
    template <class Part>
    int new_place(std::vector<Part> CompiledLevel::*list, int place) const {
        return place < 0 ? -1 : same_entity_in(to.*list, from.*list, place);
    }
    /// None if it is gone.
    FrameIndex new_frame(FrameIndex frame) const;
    /// The one with its id; null if there is none.
    const Entity* new_entity(const Entity& entity) const { return to.level.entities().find(entity.id); }

    /// Gives a walker the new places of all that it knows. It loses a support that is changed or gone.
    void renumber(Walker& walker) const;

private:
    template <class Part>
    static int same_entity_in(const std::vector<Part>& parts, const std::vector<Part>& others, int other_place) {
        const Part& part = others[other_place];
        // An edit is mostly in one stretch of the list, so most are as far from its start or its end as they were.
        for (const std::ptrdiff_t guess :
             {std::ptrdiff_t{other_place}, other_place + std::ssize(parts) - std::ssize(others)}) {
            if (guess >= 0 && guess < std::ssize(parts) && parts[guess].entity == part.entity)
                return static_cast<int>(guess);
        }
        const int place = index_of(parts, part.entity->id);
        if (place < 0) return -1;
        return parts[place].entity == part.entity || *parts[place].entity == *part.entity ? place : -1;
    }

    SourceIndex new_source(SourceIndex source) const;
    MaterialIndex new_material(MaterialIndex material) const;
    std::optional<Contact> renumbered(const Contact& contact) const;
};

}  // namespace apsis::members
