#pragma once

#include "core/runtime/query/level_forms.h"

namespace apsis {

/// An index of all that moves, where one state has it: sliders, props, walkers, and each frame's cargo as a whole.
class MovingForms {
public:
    struct Body {
        const Entity* entity = nullptr;  ///< Null for the player.
        RoundedBox shape;                ///< A box, or a capsule along its own y.
        Categories categories = 0;       ///< None once it is gone.
    };

    /// It takes time in step with how much moves, as a tick does, and no memory unless more moves than ever before.
    void follow(const CompiledLevel& compiled, const State& state, const LevelForms& level_forms);

    /// Calls `visit_form(label, form)` and `visit_cargo(place)` as RayTree::search would.
    template <class VisitForm, class VisitCargo>
    void search(const RayTree::Path& path, Categories categories, const double& limit, VisitForm&& visit_form,
                VisitCargo&& visit_cargo) const {
        index_.search(path, categories, limit, [&](std::size_t item) {
            if (item >= bodies_.size()) return visit_cargo(item - bodies_.size());
            const Body& body = bodies_[item];
            std::array<Segment, 4> lines;
            visit_form(FormSet::Label{body.entity, body.categories}, form_of(body, lines));
        });
    }

private:
    /// The form points into `lines`.
    static Form form_of(const Body& body, std::array<Segment, 4>& lines);

    std::vector<Body> bodies_;
    std::vector<RayTree::Item> items_;  ///< Of the bodies, and then of the cargoes.
    RayTree index_;
    int refits_ = 0;  ///< Since the index was built.
};

}  // namespace apsis
