#pragma once

#include "core/check/problem.h"

namespace apsis {

/// Where a validator puts what it finds, and what it is looking at.
class Report {
public:
    explicit Report(Problems& problems) : problems_(&problems) {}

    Report about(const Entity& entity) const;
    /// A report about a part: its fields are then called `part.key`.
    Report inside(std::string_view part) const;
    /// A report that makes a warning of each error.
    Report only_warning() const;

    /// The field's whole name, in quotes.
    std::string quoted(std::string_view key) const;

    void error(std::string_view code, std::string_view key, std::string message) const;
    void warning(std::string_view code, std::string_view key, std::string message) const;

private:
    std::string path_to(std::string_view key) const;
    void add(Severity severity, std::string_view code, std::string_view key, std::string message) const;

    Problems* problems_;
    const Entity* entity_ = nullptr;
    std::string path_;
    Severity worst_ = Severity::error;
};

}  // namespace apsis
