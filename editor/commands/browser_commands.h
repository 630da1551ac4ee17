#pragma once

#include <optional>

#include "editor/state/file_browser.h"

namespace apsis {

/// Whether the answer is something that is there already.
bool picks_existing(const FileRequest& request);

/// Lists the request's folder, or the nearest above it that exists.
FileBrowser open_browser(FileRequest request);

void enter_folder(FileBrowser& browser, const std::string& folder);
/// Makes a folder here, and enters it.
void make_folder_in(FileBrowser& browser, const std::string& name);

struct FileChoice {
    std::string path;
    bool replaces = false;
};

/// Acts on the name that has been typed. A folder is entered, unless one is asked for; anything else is chosen, or
/// refused with an error.
std::optional<FileChoice> accept_name(FileBrowser& browser);

}  // namespace apsis
