#pragma once

#include "editor/ui/widgets/widgets.h"

/// Files as cards, with thumbnails. What a card lacks is read in the background, and shows when it is ready.
namespace apsis::ui {

/// Whether it is a level, a prefab or a picture.
bool has_thumbnail(const std::string& path);

/// As its tab has it, if that is shown or has unsaved changes, and otherwise as its file does. Nothing until it is
/// read.
std::optional<Result<Level>> newest_version(Ui& ui, const std::string& path);

struct FileCard {
    Touch touched;
    std::string detail;  ///< For a tooltip: a level's name, a picture's size, or why there is no thumbnail.
};

/// A file of any kind.
FileCard file_card(Ui& ui, const std::string& name, const Box& box, const std::string& path, bool chosen);

/// Lays out cards as a Grid does, and calls `draw` for those that are scrolled into view.
void clipped_cards(const Ui& ui, std::size_t count, const std::function<void(std::size_t, const Box&)>& draw);

}  // namespace apsis::ui
