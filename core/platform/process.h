#pragma once

#include <cstdio>
#include <string>
#include <system_error>
#include <tl/expected.hpp>
#include <vector>

/// This process, and those that it starts.
namespace apsis::platform {

/// Call it first in `main`. A write past the user's limit on file size then fails and can be reported, where it would
/// have ended the program.
void prepare_process();

struct ProgramEnd {
    bool succeeded = false;
    std::string output;
    std::string messages;  ///< Its standard error.
};

/// Runs a program that the PATH leads to, with no shell and no input, and waits for it to end.
tl::expected<ProgramEnd, std::error_code> run_to_end(const std::string& name,
                                                     const std::vector<std::string>& arguments);

/// Whether a person reads the stream as it is written.
bool is_terminal(std::FILE* stream);

}  // namespace apsis::platform
