#include "editor/workspace/file_browser.h"

#include <algorithm>

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/format/level_list.h"
#include "core/level/field.h"

namespace apsis {
namespace {

bool can_hold_bundle(const std::string& folder) {
    const auto entries = files::list(folder);
    return (entries && entries->empty()) || files::exists(paths::join(folder, manifest_name));
}

}  // namespace

FileBrowser::FileBrowser(Request request) : name(request.name), request_(std::move(request)), folder_("/") {
    std::string start = files::absolute(request_.folder);
    while (!files::is_folder(start) && start != paths::parent(start)) start = paths::parent(start);
    enter(start);
}

bool FileBrowser::is_listed(const std::string& file) const {
    return std::any_of(request_.endings.begin(), request_.endings.end(),
                       [lower = lower_case(file)](const std::string& ending) { return lower.ends_with(ending); });
}

std::string FileBrowser::with_ending(const std::string& path) const {
    if (request_.endings.empty() || is_listed(path)) return path;
    // "one", "one.level" and "one.json" all mean "one.level.json".
    const std::string& ending = request_.endings.front();
    const std::string lower = lower_case(path);
    for (const std::string& part : {ending.substr(0, ending.rfind('.')), ending.substr(ending.rfind('.'))}) {
        if (!part.empty() && lower.ends_with(part)) return path.substr(0, path.size() - part.size()) + ending;
    }
    return path + ending;
}

void FileBrowser::enter(const std::string& folder) {
    Result<std::vector<files::Entry>> listed = files::list(folder);
    error_ = listed ? "" : listed.error().message;
    if (!listed) return;
    std::erase_if(*listed, [&](const files::Entry& e) {
        return e.name.starts_with('.') || (!e.is_folder && !is_listed(e.name));
    });
    std::stable_sort(listed->begin(), listed->end(), [](const files::Entry& a, const files::Entry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : lower_case(a.name) < lower_case(b.name);
    });
    folder_ = paths::join(folder, ".");
    entries_ = std::move(*listed);
    if (request_.purpose == Purpose::open) name.clear();
}

void FileBrowser::make_folder(const std::string& new_name) {
    const std::string path = paths::join(folder_, trimmed(new_name));
    if (const Result<> made = files::make_folder(path); made) {
        enter(path);
    } else {
        error_ = made.error().message;
    }
}

std::optional<FileBrowser::Choice> FileBrowser::accept() {
    const auto refuse = [&](std::string why) {
        error_ = std::move(why);
        return std::nullopt;
    };
    const bool opening = request_.purpose == Purpose::open;
    if (trimmed(name).empty()) return refuse(opening ? "Choose a file." : "Type a name.");
    std::string path = paths::join(folder_, trimmed(name));
    if (files::is_folder(path)) {
        const bool is_target =
            request_.purpose == Purpose::save_bundle && !name.ends_with('/') && can_hold_bundle(path);
        if (is_target) return Choice{path, files::exists(paths::join(path, manifest_name))};
        name = request_.name == name ? "" : request_.name;
        enter(path);
        return std::nullopt;
    }
    if (!opening || !files::exists(path)) path = with_ending(path);
    if (opening && !files::exists(path))
        return refuse("There is no file called " + in_quotes(trimmed(name)) + " here.");
    if (!files::is_folder(paths::parent(path)))
        return refuse("There is no folder " + in_quotes(paths::parent(path)) + ".");
    return Choice{path, !opening && request_.purpose != Purpose::add_to && files::exists(path)};
}

}  // namespace apsis
