#pragma once

#include "core/level/art/art.h"
#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The art's terrains and kept stamps, each with its picture and its whole name.
class TileBrushList {
public:
    void draw(Ui& ui);

private:
    void draw_stamp(Ui& ui, const std::string& name, const KeptStamp& stamp);
    void draw_naming(Ui& ui, const std::string& name);

    std::optional<std::string> naming_;  ///< The stamp whose name is being typed.
    bool name_has_focus_ = false;
};

}  // namespace apsis::ui
