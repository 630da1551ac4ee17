#pragma once

#include "editor/document/document.h"
#include "editor/workspace/job.h"

namespace apsis {

/// Plays, in the background, the replay of the shown level, and those of the other levels that share its player file.
class ReplayWatch {
public:
    /// `others` are the paths of the world's levels. It is cheap while nothing changes.
    void follow(const Document& document, const Names& others);

    Problems problems() const;
    /// Whether that level's replay has been found not to win.
    bool is_broken(const std::string& level_path) const;
    bool busy() const { return own_.job.busy() || shared_.job.busy(); }
    bool has_news() const { return own_.job.has_news() || shared_.job.has_news(); }
    void wait();

private:
    using Findings = std::map<std::string, Problem>;  ///< By the level's path.

    template <class Question>
    struct Check {
        std::optional<Question> asked;
        Job<Findings> job;
        Findings found;
    };

    std::string shown_;
    Check<std::tuple<std::string, int, files::Stamp>> own_;
    Check<std::tuple<std::string, PlayerBase, Names>> shared_;
};

}  // namespace apsis
