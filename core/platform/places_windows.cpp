#include "core/platform/places.h"

#include "core/platform/calls_windows.h"
#include "core/platform/disk.h"

// After windows.h.
#include <shlobj.h>

namespace apsis::platform {
namespace {

/// Empty if the user has none.
std::string known_folder(const KNOWNFOLDERID& id) {
    wchar_t* path = nullptr;
    const HRESULT found = ::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path);
    std::string folder = SUCCEEDED(found) ? canonical(portable_path(path)) : "";
    ::CoTaskMemFree(path);
    return folder;
}

const KNOWNFOLDERID& known_folder_for(UserFolder sort) {
    switch (sort) {
        case UserFolder::config: return FOLDERID_RoamingAppData;
        case UserFolder::state: return FOLDERID_LocalAppData;
        case UserFolder::data: break;
    }
    return FOLDERID_SavedGames;
}

}  // namespace

std::string program_folder() {
    const std::string program =
        portable_path(filled_text([](wchar_t* text, DWORD room) { return ::GetModuleFileNameW(nullptr, text, room); }));
    return canonical(program.substr(0, program.rfind('/') + 1));
}

std::string data_folder() {
    return canonical(program_folder() + "/../share/apsis");
}

std::string home_folder() {
    return known_folder(FOLDERID_Profile);
}

std::string downloads_folder() {
    return known_folder(FOLDERID_Downloads);
}

std::string user_folder(UserFolder sort) {
    const std::string folder = known_folder(known_folder_for(sort));
    return folder.empty() ? "" : folder + "/Apsis";
}

std::vector<std::string> root_folders() {
    const DWORD drives = ::GetLogicalDrives();
    std::vector<std::string> roots;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if (drives & (1U << static_cast<unsigned>(letter - 'A'))) roots.push_back({letter, ':', '/'});
    }
    return roots;
}

}  // namespace apsis::platform
