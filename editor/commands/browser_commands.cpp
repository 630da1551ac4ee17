#include "editor/commands/browser_commands.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/platform/file_names.h"

namespace apsis {
namespace {

bool holds_bundle(const std::string& folder) {
    return files::exists(paths::join(folder, manifest_name));
}

bool can_hold_bundle(const std::string& folder) {
    const auto entries = files::list(folder);
    return (entries && entries->empty()) || holds_bundle(folder);
}

bool has_wanted_ending(const FileRequest& request, const std::string& file) {
    const std::string lower = lower_case(file);
    return std::ranges::any_of(request.endings, [&](const std::string& ending) { return lower.ends_with(ending); });
}

std::string with_ending(const FileRequest& request, const std::string& path) {
    if (request.endings.empty() || has_wanted_ending(request, path)) return path;
    // "one", "one.level" and "one.json" all mean "one.level.json".
    const std::string& ending = request.endings.front();
    const std::string lower = lower_case(path);
    const std::size_t last_point = ending.rfind('.');
    for (const std::string& part : {ending.substr(0, last_point), ending.substr(last_point)}) {
        if (!part.empty() && lower.ends_with(part)) return path.substr(0, path.size() - part.size()) + ending;
    }
    return path + ending;
}

Result<FileChoice> choice_of(const FileRequest& request, const std::string& typed, std::string path) {
    if (request.purpose == FileRequest::Purpose::folder) {
        if (files::is_file(path) && has_wanted_ending(request, path)) return FileChoice{path};
        return fail("There is no folder called " + in_quotes(typed) + " here.");
    }
    if (request.purpose == FileRequest::Purpose::open) {
        if (!files::exists(path)) path = with_ending(request, path);
        if (!files::exists(path)) return fail("There is no file called " + in_quotes(typed) + " here.");
        return FileChoice{path};
    }
    path = with_ending(request, path);
    if (!files::is_folder(paths::parent(path)))
        return fail("There is no folder " + in_quotes(paths::parent(path)) + ".");
    const bool may_replace =
        request.purpose == FileRequest::Purpose::save || request.purpose == FileRequest::Purpose::save_bundle;
    return FileChoice{path, may_replace && files::exists(path)};
}

/// Nothing if a folder is no answer, and so is to be entered.
std::optional<FileChoice> choice_of_folder(const FileRequest& request, const std::string& folder) {
    using Purpose = FileRequest::Purpose;
    if (request.can_take_folder() || request.purpose == Purpose::new_folder) return FileChoice{folder};
    if (request.purpose == Purpose::save_bundle && can_hold_bundle(folder))
        return FileChoice{folder, holds_bundle(folder)};
    return std::nullopt;
}

}  // namespace

bool picks_existing(const FileRequest& request) {
    return request.purpose == FileRequest::Purpose::open || request.purpose == FileRequest::Purpose::folder;
}

FileBrowser open_browser(FileRequest request) {
    std::string start = files::absolute(request.folder);
    while (!files::is_folder(start) && start != paths::parent(start)) start = paths::parent(start);
    FileBrowser browser{.request = std::move(request)};
    browser.name = browser.request.name;
    enter_folder(browser, start);
    return browser;
}

void enter_folder(FileBrowser& browser, const std::string& folder) {
    Result<std::vector<files::Entry>> listed = files::list(folder);
    browser.error = listed ? "" : listed.error().message;
    if (!listed) return;
    std::erase_if(*listed, [&](const files::Entry& entry) {
        if (!entry.is_folder && !has_wanted_ending(browser.request, entry.name)) return true;
        return entry.name.starts_with('.') || platform::is_marked_hidden(paths::join(folder, entry.name));
    });
    std::ranges::stable_sort(*listed, [](const files::Entry& a, const files::Entry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : lower_case(a.name) < lower_case(b.name);
    });
    browser.folder = paths::join(folder, ".");
    browser.entries = std::move(*listed);
    if (picks_existing(browser.request)) browser.name.clear();
}

void make_folder_in(FileBrowser& browser, const std::string& name) {
    const std::string path = paths::join(browser.folder, trimmed(name));
    const Result<> made = files::make_folder(path);
    if (made) {
        enter_folder(browser, path);
    } else {
        browser.error = made.error().message;
    }
}

std::optional<FileChoice> accept_name(FileBrowser& browser) {
    const FileRequest& request = browser.request;
    const std::string typed(trimmed(browser.name));
    if (typed.empty() && request.can_take_folder()) return FileChoice{browser.folder};
    if (typed.empty()) {
        browser.error = request.purpose == FileRequest::Purpose::open ? "Choose a file." : "Type a name.";
        return std::nullopt;
    }
    const std::string path = paths::join(browser.folder, typed);
    if (files::is_folder(path)) {
        const bool is_to_enter = paths::with_forward_slashes(typed).ends_with('/');
        std::optional<FileChoice> choice = is_to_enter ? std::nullopt : choice_of_folder(request, path);
        if (choice) return choice;
        browser.name = request.name == browser.name ? "" : request.name;
        enter_folder(browser, path);
        return std::nullopt;
    }
    const Result<FileChoice> choice = choice_of(request, typed, path);
    if (choice) return *choice;
    browser.error = choice.error().message;
    return std::nullopt;
}

}  // namespace apsis
