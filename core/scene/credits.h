#pragma once

#include "apsis/shapes.h"

namespace apsis {

struct Entity;

enum class PartRole { sky, backdrop, entity, wire, walker, equipment, shot, player };

/// What one part of a scene shows.
struct Credit {
    PartRole role = PartRole::entity;
    const Entity* entity = nullptr;
};

/// One for each of a scene's parts. Whatever takes a pointer to these may be given null, as it is by the editor.
using Credits = std::vector<Credit>;

/// Credits the parts that the scene has gained since this was last called.
inline void credit_new_parts(Credits* credits, const Scene& scene, const Credit& credit) {
    if (credits) credits->resize(scene.parts.size(), credit);
}

/// Gathers shapes that make one part of a scene, or with credits, one part for each thing that they show.
class PartGatherer {
public:
    PartGatherer(Scene& scene, Credits* credits) : scene_(scene), credits_(credits) {}

    Shapes& shapes() { return shapes_; }
    void add(Shapes more);
    /// Says what the shapes show that have been added since this was last called.
    void credit(const Credit& credit);
    void finish();

private:
    Scene& scene_;
    Credits* credits_;
    Shapes shapes_;
};

}  // namespace apsis
