#include "tests/editor/command.h"

#include "editor/cli/commands.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

namespace apsis::test {

Called apsis_command(const std::vector<std::string>& arguments) {
    const Scratch streams;
    const cli::Console console{std::fopen(streams.path("out").c_str(), "wb"),
                               std::fopen(streams.path("err").c_str(), "wb")};
    const cli::Status status = cli::run(arguments, console);
    REQUIRE(std::fclose(console.out) == 0);
    REQUIRE(std::fclose(console.err) == 0);
    return {static_cast<int>(status), streams.read("out"), streams.read("err")};
}

}  // namespace apsis::test
