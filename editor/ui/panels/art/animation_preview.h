#pragma once

#include "core/scene/art/skin_pictures.h"
#include "editor/ui/widgets/widgets.h"

/// Previews, which play only while View > Animate is on or the pointer is over them.
namespace apsis::ui {

constexpr Color behind_frames = rgb(0x3a3f52);  // Both dark and light art show against it.

void film_preview(Ui& ui, const Box& box, const Film& film);

/// One state of the skin of that name, over its wearer's collision shape. A drag in it moves the skin's pivot.
void skin_preview(Ui& ui, const Box& box, const std::string& name, const Outfit& outfit, const Film& film,
                  const Entity& wearer);

}  // namespace apsis::ui
