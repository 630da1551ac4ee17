#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "apsis/vec2.h"
#include "core/base/extras.h"
#include "core/base/text.h"
#include "core/format/json.h"
#include "core/format/json_writer.h"

/// What every reader shares: the header, typed access to values, and errors that say where.
namespace apsis {

/// Unwinds a reader from a value that it cannot use. It never leaves the function that parsed the text.
struct BadValue : std::runtime_error {
    BadValue(const Json& bad, const std::string& cause) : std::runtime_error(cause), value(&bad) {}
    const Json* value;
};

/// Runs `read`, and puts `place()` before the cause of any BadValue.
template <class Place, class Read>
auto within(Place place, Read read) {
    try {
        return read();
    } catch (const BadValue& bad) {
        throw BadValue(*bad.value, place() + ": " + bad.what());
    }
}

/// Throws a BadValue that says what the value must be, and what it is.
[[noreturn]] void must_be(const Json& value, std::string_view wanted);

// Each of these throws a BadValue for a value of another type.
bool as_bool(const Json& value);
double as_number(const Json& value);
int as_integer(const Json& value);
const std::string& as_text(const Json& value);
Vec2 as_vector(const Json& value);
/// A vector within the limit on coordinates.
Vec2 as_point(const Json& value);
/// A list of texts.
std::vector<std::string> as_names(const Json& value);
const std::vector<Json>& as_array(const Json& value);

// With these, a reader has no need of the library's own header, which is slow to compile.
std::size_t element_count(const Json& array);
const Json& element_at(const Json& array, std::size_t index);
/// Null if there is none, or the value is no object.
const Json* find_member(const Json& object, std::string_view key);
/// Throws a BadValue if there is none.
const Json& required_member(const Json& object, std::string_view key);

using ReadValue = std::function<void(const Json& value)>;
using ReadMember = std::function<void(std::string_view key, const Json& value)>;

/// Calls `read` for each member of an object, and names the member in any error.
void for_each_member(const Json& object, const ReadMember& read);
/// The same for an array, counting from 1.
void for_each_element(const Json& array, const ReadValue& read);

/// A member that is not understood, to be kept.
Extra extra_of(std::string_view key, const Json& value);

/// Whether a key of the top object is `format` or `version`.
bool is_header(std::string_view key);

struct FileFormat {
    std::string_view name;
    int version = 1;  ///< The newest that this build reads, and the one that it writes.

    /// A top object that holds the header.
    JsonObject header() const;
};

constexpr FileFormat level_format{"apsis-level"};
constexpr FileFormat prefab_format{"apsis-prefab"};
constexpr FileFormat player_format{"apsis-player"};
constexpr FileFormat sprites_format{"apsis-sprites"};
constexpr FileFormat types_format{"apsis-types"};
constexpr FileFormat art_format{"apsis-art"};
constexpr FileFormat replay_format{"apsis-replay"};
constexpr FileFormat world_format{"apsis-world"};
constexpr FileFormat bundle_format{"apsis-bundle"};
constexpr FileFormat collision_format{"apsis-collision"};
constexpr FileFormat project_format{"apsis-project"};

struct ReadNotes {
    bool had_comments = false;
};

/// The array of the top object that is most of a large file. It is read an element at a time, before the top object.
struct LongList {
    std::string_view key;
    ReadValue read_element;
};

/// Decodes and parses a file's bytes, checks its header, and hands its top object to `read`. Errors start with `name`.
Result<ReadNotes> read_json_bytes(std::string bytes, const std::string& name, FileFormat format, const ReadValue& read,
                                  const LongList& long_list = {});

Result<ReadNotes> read_json_file(const std::string& path, FileFormat format, const ReadValue& read);

/// Parses a piece of JSON that has no header, and hands it to `read`.
Result<> read_json_text(std::string_view text, const ReadValue& read);

}  // namespace apsis
