#include "samples/game/host.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/platform/places.h"

namespace apsis::game {
namespace {

std::string usual_folder() {
    const std::string downloads = platform::downloads_folder();
    return files::is_folder(downloads) ? downloads : platform::home_folder();
}

}  // namespace

Host desktop_host(const std::string& folder) {
    return {[folder](const std::string& name, const std::string& bytes) {
        const std::string path = files::absolute(paths::join(folder.empty() ? usual_folder() : folder, name));
        return files::make_folder(paths::parent(path)).and_then([&] { return files::write(path, bytes); }).map([&] {
            return "It is saved as\n" + path;
        });
    }};
}

}  // namespace apsis::game
