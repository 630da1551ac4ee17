#pragma once

#include "core/playtest/attempt.h"

namespace apsis::playtest {

Result<Playtest> load_playtest(const std::string& path);
/// `name` starts any error.
Result<Playtest> read_playtest(std::string bytes, const std::string& name);
/// Places are rounded to whole px.
std::string write_playtest(const Playtest& playtest);

/// Whether it is named as a playtest is, also as a browser names a second download: "game.playtest (1).json".
bool is_playtest_name(std::string_view path);
/// Whether it is named so, or is another `.json` or `.txt` file that begins as a playtest does.
bool is_playtest_file(const std::string& path);
/// The files that a path stands for: the playtests in a folder, or else itself.
Result<Names> playtests_at(const std::string& path);
/// What to call whoever sent a file: "anna" for "anna.playtest.json".
std::string tester_named_by(std::string_view path);

}  // namespace apsis::playtest
