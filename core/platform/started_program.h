#pragma once

#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <tl/expected.hpp>
#include <vector>

namespace apsis::platform {

/// A program that runs beside this one, and outlives it unless it is stopped.
class StartedProgram {
public:
    struct End {
        int status = 0;
        std::string crash;  ///< The system's words for the fault that ended it, unless someone asked it to end.
    };

    /// With no shell and no input. A name with no `/` is looked for on the PATH, and any other from `folder`, where it
    /// runs; an empty folder is this program's own. All that it prints goes to a new file at `log`.
    static tl::expected<std::unique_ptr<StartedProgram>, std::error_code> start(
        const std::string& name, const std::vector<std::string>& arguments, const std::string& folder,
        const std::string& log);

    /// What the system knows the program by.
    struct Process;

    explicit StartedProgram(std::unique_ptr<Process> process);
    StartedProgram(const StartedProgram&) = delete;
    StartedProgram& operator=(const StartedProgram&) = delete;
    ~StartedProgram();

    /// Nothing while it runs.
    std::optional<End> end() const;
    /// Ends it and the programs that it has started: by asking, and by force if it has not gone in a second.
    void stop() const;

private:
    std::unique_ptr<Process> process_;
};

}  // namespace apsis::platform
