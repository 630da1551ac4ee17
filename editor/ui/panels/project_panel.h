#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// The open project's folders and files, or what a search of it has found.
class ProjectPanel {
public:
    /// Draws into the current window.
    void draw(Ui& ui, const Box& box);

private:
    /// What decides which files are shown.
    struct Filter {
        std::string folder;  ///< They lie under it.
        std::size_t shelf = 0;
        std::string typed;  ///< It is in their paths.

        bool operator==(const Filter&) const = default;
    };

    void follow(const OpenProject& project);
    void leave_results(Ui& ui);
    void draw_top_row(Ui& ui, Box row);
    void draw_shelf_buttons(Ui& ui, const Box& row);
    void draw_shelf_list(Ui& ui, const Box& box);
    void draw_search_field(Ui& ui, const Box& box);
    void draw_folder(Ui& ui, const std::string& folder);
    void draw_files(Ui& ui);

    Filter filter_;
    Names shown_;
    /// The project, the version of its listing and the filter that gave those.
    std::tuple<std::string, int, Filter> shown_for_;
};

}  // namespace apsis::ui
