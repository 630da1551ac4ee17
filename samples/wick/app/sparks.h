#pragma once

#include "rules/game.h"

namespace wick {

/// Bursts that mark what happens. They are only for show, so they are neither in the simulation nor saved.
class Sparks {
public:
    void add(const Happening& happening);
    void advance(double seconds);
    apsis::Shapes shapes() const;

private:
    struct Burst {
        Vec2 centre;
        apsis::Color color;
        double reach = 0;  ///< In px.
        double age = 0;    ///< From 0 to 1.
    };

    std::vector<Burst> bursts_;
};

}  // namespace wick
