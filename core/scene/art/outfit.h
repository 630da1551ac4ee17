#pragma once

#include "core/level/art/skin.h"
#include "core/level/art/skin_states.h"
#include "core/scene/art/film.h"

namespace apsis {

/// A skin as one role wears it, with a film found for each of that role's states.
class Outfit {
public:
    /// Where a state's frames come from.
    enum class Source {
        none,      ///< It shows nothing.
        listed,    ///< The skin lists the state.
        tag,       ///< A tag of the skin's Aseprite file.
        picture,   ///< The skin's picture as a whole.
        borrowed,  ///< Another state.
    };

    struct Part {
        const StateRule* rule = nullptr;
        Source source = Source::none;
        Animation animation;  ///< What the film was made of, with its picture and its tag filled in.
        Film film;
        SkinState lender = SkinState::idle;  ///< Of one that is borrowed.

        /// Whether its frames were made for this state.
        bool is_own() const { return source == Source::listed || source == Source::tag; }
    };

    Outfit(Skin skin, SkinRole role, const Settings& settings, const PicturesOnDisk& pictures);

    /// It is, if none of its pictures can be read. Its wearer then keeps the built-in look.
    bool empty() const { return parts_.front().film.empty(); }
    const Skin& skin() const { return skin_; }
    bool is_crisp() const { return is_crisp_; }
    /// In the order of the role's states.
    std::span<const Part> parts() const { return parts_; }
    /// The first, for a state that the role does not have.
    const Part& part(SkinState state) const;
    /// No frame at its natural size reaches further than this from its pivot, in the level's px.
    double reach() const { return reach_; }

private:
    void borrow(Part& part, const Part& lender);
    /// Gives the first state some frames, if the skin has any at all.
    void dress_first_state(const Settings& settings, const PicturesOnDisk& pictures);
    void measure_reach();

    Skin skin_;
    std::vector<Part> parts_;
    bool is_crisp_ = false;
    double reach_ = 0;
};

}  // namespace apsis
