#pragma once

#include <cstdio>
#include <string>
#include <system_error>
#include <tl/expected.hpp>
#include <vector>

/// This process, and those that it starts.
namespace apsis::platform {

/// Call it first in `main`. A write past the user's limit on file size then fails and can be reported, where it would
/// have ended the program. On Windows the standard streams then carry UTF-8 unchanged, also from a program with a
/// window.
void prepare_process();

/// From now on, Ctrl+C only sets `was_interrupted`. A second one ends the program, as the first would have.
void catch_interrupt();
bool was_interrupted();
/// Undoes `catch_interrupt`, and forgets any that was caught.
void release_interrupt();
/// Ends the program as Ctrl+C does, by which a script that runs it knows to stop too.
void end_as_interrupted();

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
