#pragma once

#include "editor/ui/widgets/ui.h"

namespace apsis::ui {

/// Shows the editor's top prompt, a question or the file browser, as a modal window.
class PromptWindow {
public:
    void draw(Ui& ui);

private:
    void draw_browser(Ui& ui, const FileBrowser& browser);
    void draw_location(Ui& ui, const FileBrowser& browser);
    void draw_name(Ui& ui, const FileBrowser& browser, const Box& box);

    bool naming_folder_ = false;
    bool focus_folder_name_ = false;
    /// The name as the field last had it. If the browser's differs, the field starts afresh.
    std::optional<std::string> typed_name_;
    int name_generation_ = 0;
};

}  // namespace apsis::ui
