#include "editor/app/system.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/platform/places.h"
#include "core/platform/process.h"

namespace apsis {

Folders system_folders() {
    return {.data = platform::data_folder(),
            .config = platform::user_folder(platform::UserFolder::config),
            .home = platform::home_folder(),
            .start = files::absolute("."),
            .state = platform::user_folder(platform::UserFolder::state)};
}

Result<> start_game(const Names& arguments) {
    const std::string game = paths::join(platform::program_folder(), "apsis-play");
    const std::error_code error = platform::start_program(game, arguments);
    if (error) return fail(game + ": " + error.message() + ".");
    return {};
}

}  // namespace apsis
