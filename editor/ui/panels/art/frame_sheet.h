#pragma once

#include "core/scene/art/film.h"
#include "editor/ui/widgets/widgets.h"

namespace apsis::ui {

using ChangeAnimation = std::function<void(Animation&)>;

/// An animation as a page shows it.
struct ShownAnimation {
    std::string prefix;   ///< Of its widgets' names.
    Animation animation;  ///< With the picture and the tag that it takes from its skin filled in.
    const Film& film;     ///< Empty for a state that has no frames of its own yet.
    std::function<void(EditorState&, const std::string& label, const ChangeAnimation&)> edit;
    bool can_be_untagged = true;  ///< A state with no tag would take the one of its name.
};

// Each takes its place in the layout.

/// The whole sheet with a grid over it, on which frames are chosen by pointing.
void frame_sheet(Ui& ui, const ShownAnimation& shown, const Still& sheet);
/// The frames one by one, for loose pictures and Aseprite files. Loose ones can be taken out and added to.
void frame_strip(Ui& ui, const ShownAnimation& shown);

}  // namespace apsis::ui
