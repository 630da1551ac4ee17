#include "editor/app/system.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <cstring>
#include <thread>
#include "core/base/paths.h"
#include "core/display/places.h"

namespace apsis {

Folders system_folders() {
    return {.data = data_folder(),
            .config = user_folder("XDG_CONFIG_HOME", ".config"),
            .home = home_folder(),
            .start = files::absolute("."),
            .state = user_folder("XDG_STATE_HOME", ".local/state")};
}

Result<> start_game(const Names& arguments) {
    Names words{paths::join(program_folder(), "apsis-play")};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    pid_t process = 0;
    if (const int error = posix_spawn(&process, pointers[0], nullptr, nullptr, pointers.data(), environ); error != 0)
        return fail(words[0] + ": " + std::strerror(error) + ".");
    std::thread([process] { waitpid(process, nullptr, 0); }).detach();
    return {};
}

}  // namespace apsis
