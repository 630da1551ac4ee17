#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"

namespace apsis {

/// The file dialog, without its window.
class FileBrowser {
public:
    /// `add_to` takes a new file or an old one, which is not replaced.
    enum class Purpose { open, save, add_to, save_bundle };

    struct Request {
        std::string title;
        std::string verb;  ///< On its main button.
        Purpose purpose = Purpose::open;
        std::vector<std::string> endings;  ///< Of the files to list. A name to save as is given the first.
        std::string folder;
        std::string name;
    };

    struct Choice {
        std::string path;
        bool replaces = false;
    };

    explicit FileBrowser(Request request);

    const Request& request() const { return request_; }
    const std::string& folder() const { return folder_; }
    /// Folders first, and none that is hidden.
    const std::vector<files::Entry>& entries() const { return entries_; }
    /// Why the last thing asked of it was not done.
    const std::string& error() const { return error_; }

    void enter(const std::string& folder);
    /// Makes a folder here, and enters it.
    void make_folder(const std::string& new_name);
    /// Acts on `name`, which may be a path. A folder is entered; anything else is chosen, or refused with an error.
    std::optional<Choice> accept();

    std::string name;

private:
    bool is_listed(const std::string& file) const;
    std::string with_ending(const std::string& path) const;

    Request request_;
    std::string folder_;
    std::vector<files::Entry> entries_;
    std::string error_;
};

}  // namespace apsis
