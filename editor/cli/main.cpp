#include <csignal>
#include <exception>

#include "editor/cli/commands.h"

int main(int argc, char** argv) {
    // Past a limit on file size, a write should fail and be cleaned up, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    const apsis::cli::Console console;
    try {
        return static_cast<int>(apsis::cli::run({argv + 1, argv + argc}, console));
    } catch (const std::bad_alloc&) {
        console.message("apsis: out of memory.");
    } catch (const std::exception& error) {
        console.message(error.what());
    }
    return static_cast<int>(apsis::cli::Status::failed);
}
