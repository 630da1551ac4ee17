#pragma once

#include <functional>
#include <stdexcept>

#include "apsis/vec2.h"
#include "core/base/extras.h"
#include "core/base/text.h"
#include "core/format/json.h"
#include "core/format/json_writer.h"

/// What every reader shares: the header, typed access to values, and errors that say where.
namespace apsis {

/// Unwinds a reader from a value that it cannot use. It never leaves `read_json_bytes` or `read_entity`.
struct BadValue : std::runtime_error {
    BadValue(const Json& value, const std::string& cause) : std::runtime_error(cause), offset(value.offset) {}
    std::size_t offset;
};

/// Runs `read`, and puts `place()` before the cause of any BadValue.
template <class Place, class Read>
auto within(Place place, Read read) {
    try {
        return read();
    } catch (const BadValue& bad) {
        throw BadValue(Json{.offset = bad.offset}, place() + ": " + bad.what());
    }
}

/// Throws a BadValue that says what the value must be, and what it is.
[[noreturn]] void must_be(const Json& value, std::string_view wanted);

bool as_bool(const Json& value);
double as_number(const Json& value);
int as_integer(const Json& value);
const std::string& as_text(const Json& value);
Vec2 as_vector(const Json& value);
/// A vector within the limit on coordinates.
Vec2 as_point(const Json& value);
const std::vector<Json>& as_array(const Json& value);
const std::vector<Json>& as_object(const Json& value);

/// Calls `read` for each member of an object, and names the member in any error.
template <class Read>
void for_each_member(const Json& object, const Read& read) {
    for (const Json& member : as_object(object))
        within([&] { return "field " + in_quotes(member.key); }, [&] { read(member); });
}
/// The same for an array, counting from 1.
void for_each_element(const Json& array, const std::function<void(const Json&)>& read);

/// Whether a member of the top object is `format` or `version`.
bool is_header(const Json& member);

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
constexpr FileFormat replay_format{"apsis-replay"};
constexpr FileFormat world_format{"apsis-world"};
constexpr FileFormat bundle_format{"apsis-bundle"};
constexpr FileFormat collision_format{"apsis-collision"};

struct ReadNotes {
    bool had_comments = false;
};

using ReadRoot = std::function<void(const Json&)>;

/// Decodes and parses a file's bytes, checks its header, and hands its top object to `read`. Errors start with `name`.
Result<ReadNotes> read_json_bytes(std::string bytes, const std::string& name, FileFormat format, const ReadRoot& read,
                                  const JsonStream& stream = {});

Result<ReadNotes> read_json_file(const std::string& path, FileFormat format, const ReadRoot& read);

}  // namespace apsis
