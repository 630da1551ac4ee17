#include "core/format/reading.h"

#include <fmt/core.h>

#include <optional>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/encoding.h"

namespace apsis {
namespace {

std::string described(const Json& value) {
    switch (value.type) {
        case Json::Type::string: return "the text " + in_quotes(value.text);
        case Json::Type::array: return "a list of " + counted(value.items.size(), "value");
        case Json::Type::object: return "an object";
        default: return json_text(value).substr(0, 40);
    }
}

void check_header(const Json& root, FileFormat format) {
    if (root.type != Json::Type::object) must_be(root, fmt::format("an object with \"format\": \"{}\"", format.name));
    const Json* name = root.find("format");
    if (!name) throw BadValue(root, fmt::format("it has no \"format\", so it is not an {} file.", format.name));
    if (name->text != format.name) {
        throw BadValue(*name,
                       fmt::format("its \"format\" is {}, where \"{}\" is needed.", described(*name), format.name));
    }
    const Json* version = root.find("version");
    if (!version) throw BadValue(root, fmt::format("it has no \"version\". Add \"version\": {}.", format.version));
    within([] { return std::string("field \"version\""); },
           [&] {
               if (as_number(*version) > format.version) {
                   throw BadValue(*version,
                                  fmt::format("version {} is newer than this Apsis, which reads up to version {}.",
                                              described(*version), format.version));
               }
               if (as_integer(*version) < 1) must_be(*version, "1 or more");
           });
}

}  // namespace

void must_be(const Json& value, std::string_view wanted) {
    throw BadValue(value, fmt::format("must be {}, not {}.", wanted, described(value)));
}

bool as_bool(const Json& value) {
    if (value.type != Json::Type::boolean) must_be(value, "true or false");
    return value.flag;
}

double as_number(const Json& value) {
    if (value.type != Json::Type::number) must_be(value, "a number");
    return value.number;
}

int as_integer(const Json& value) {
    const double number = as_number(value);
    if (number != std::floor(number)) must_be(value, "a whole number");
    if (std::abs(number) > 2e9) must_be(value, "within the limit of ±2,000,000,000");
    return static_cast<int>(number);
}

const std::string& as_text(const Json& value) {
    if (value.type != Json::Type::string) must_be(value, "text in quotes");
    return value.text;
}

Vec2 as_vector(const Json& value) {
    if (value.type != Json::Type::array || value.items.size() != 2) must_be(value, "two numbers, as [x, y]");
    return {as_number(value.items[0]), as_number(value.items[1])};
}

Vec2 as_point(const Json& value) {
    const Vec2 point = as_vector(value);
    for (const Json& part : value.items) {
        if (std::abs(part.number) > limits::coordinate) must_be(part, "within the limit of ±1,000,000");
    }
    return point;
}

const std::vector<Json>& as_array(const Json& value) {
    if (value.type != Json::Type::array) must_be(value, "a list, in [ ]");
    return value.items;
}

const std::vector<Json>& as_object(const Json& value) {
    if (value.type != Json::Type::object) must_be(value, "an object, in { }");
    return value.items;
}

void for_each_element(const Json& array, const std::function<void(const Json&)>& read) {
    for (const Json& element : as_array(array)) {
        within([&] { return fmt::format("entry {}", &element - array.items.data() + 1); }, [&] { read(element); });
    }
}

bool is_header(const Json& member) {
    return member.key == "format" || member.key == "version";
}

JsonObject FileFormat::header() const {
    return JsonObject().add_text("format", name).add_number("version", version);
}

Result<ReadNotes> read_json_bytes(std::string bytes, const std::string& name, FileFormat format, const ReadRoot& read,
                                  const JsonStream& stream) {
    const Result<std::string> text = decode_text(std::move(bytes));
    if (!text) return fail(name + ": " + text.error().message);

    // A fault in a streamed element waits for the header, which may come later and explain it: a newer version.
    std::optional<BadValue> waiting;
    JsonStream guarded{stream.key};

    if (stream.element) {
        guarded.element = [&](const Json& element) {
            if (waiting && element.offset > waiting->offset + 4'000'000)
                throw BadValue(Json{.offset = waiting->offset}, waiting->what());
            try {
                if (!waiting) stream.element(element);
            } catch (const BadValue& bad) {
                waiting = bad;
            }
        };
    }
    try {
        const Result<Json> root = parse_json(*text, guarded);
        if (!root) return fail(name + ": " + root.error().message);
        check_header(*root, format);
        if (!waiting) read(*root);
    } catch (const BadValue& bad) {
        waiting = bad;
    }
    if (waiting) return fail(fmt::format("{}: line {}: {}", name, line_of(*text, waiting->offset), waiting->what()));
    return ReadNotes{has_comments(*text)};
}

Result<ReadNotes> read_json_file(const std::string& path, FileFormat format, const ReadRoot& read) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    return read_json_bytes(std::move(*bytes), path, format, read);
}

}  // namespace apsis
