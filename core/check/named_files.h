#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>
#include "apsis/vec2.h"
#include "core/base/file_reader.h"
#include "core/base/result.h"
#include "core/check/letter_case.h"

namespace apsis {

/// Says why the picture at an absolute path cannot be used. The core itself decodes none. It is asked about every
/// picture that is named, missing ones too.
using ImageProbe = std::function<Result<>(const std::string& path)>;

/// What is known of the files that a level names. Each is looked at once.
class NamedFiles {
public:
    struct Facts {
        std::string path;  ///< Absolute.
        bool exists = false;
        std::string fault;  ///< Why it is no picture, if it is asked about as one.
        std::optional<LetterCase::Slip> slip;

        bool operator==(const Facts&) const = default;
    };

    /// What a picture's file says of itself.
    struct Contents {
        Vec2 size;
        std::vector<std::string> tags;

        bool operator==(const Contents&) const = default;
    };

    /// Set before each use. `folder` is where relative paths start.
    ImageProbe probe;
    std::string folder;
    files::Reader reader;

    const Facts& about(const std::string& given, bool as_picture);
    /// Nothing if the picture cannot be read.
    const std::optional<Contents>& contents_of(const std::string& given);
    /// Looks at all of them again. If any has changed, it forgets them and returns true.
    bool have_changed();

private:
    Facts look_at(const std::string& given, bool as_picture);
    std::optional<Contents> look_into(const std::string& given) const;

    std::map<std::pair<std::string, bool>, Facts> known_;
    std::map<std::string, std::optional<Contents>> contents_;
    LetterCase letter_case_;
};

}  // namespace apsis
