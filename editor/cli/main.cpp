#include <exception>

#include "core/platform/process.h"
#include "editor/cli/commands.h"

int main(int argc, char** argv) {
    apsis::platform::prepare_process();
    const apsis::cli::Console console;
    try {
        const apsis::cli::Status status = apsis::cli::run({argv + 1, argv + argc}, console);
        if (status == apsis::cli::Status::cancelled) apsis::platform::end_as_interrupted();
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        console.message("apsis: out of memory.");
    } catch (const std::exception& error) {
        console.message(error.what());
    }
    return static_cast<int>(apsis::cli::Status::failed);
}
