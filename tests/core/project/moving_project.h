#pragma once

#include "core/base/paths.h"
#include "core/project/move_files.h"
#include "tests/support/sample_project.h"

namespace apsis::test {

struct MovingProject {
    Result<MoveReport> move(const std::string& from, const std::string& to) const {
        return move_in_project(folder, {paths::join(folder, from), paths::join(folder, to)});
    }
    std::string refusal(const std::string& from, const std::string& to) const {
        const Result<MoveReport> moved = move(from, to);
        return moved ? "It was moved." : moved.error().message;
    }
    std::string read(const std::string& name) const { return scratch.read("game/" + name); }

    Scratch scratch;
    std::string folder = write_sample_project(scratch);
};

}  // namespace apsis::test
