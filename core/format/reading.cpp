#include "core/format/reading.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <optional>

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/conflict_markers.h"
#include "core/format/encoding.h"

namespace apsis {
namespace {

/// Within what an `int` holds.
constexpr double largest_integer = 2e9;
/// How many of a number's digits a message shows.
constexpr std::size_t longest_shown_number = 40;
/// How far past a fault the header is still looked for, in bytes. A huge faulty file is then refused at once.
constexpr std::size_t longest_wait_for_header = 4'000'000;

std::string described(const Json& value) {
    if (value.is_string()) return "the text " + in_quotes(as_text(value));
    if (value.is_array()) return "a list of " + counted(value.size(), "value");
    if (value.is_object()) return "an object";
    return json_text(value).substr(0, longest_shown_number);
}

void check_version(const Json& version, FileFormat format) {
    if (as_number(version) > format.version) {
        throw BadValue(version, fmt::format("version {} is newer than this Apsis, which reads up to version {}.",
                                            described(version), format.version));
    }
    if (as_integer(version) < 1) must_be(version, "1 or more");
}

void check_header(const Json& root, FileFormat format) {
    if (!root.is_object()) must_be(root, fmt::format("an object with \"format\": \"{}\"", format.name));
    const Json* name = find_member(root, "format");
    if (!name) throw BadValue(root, fmt::format("it has no \"format\", so it is not an {} file.", format.name));
    if (!name->is_string() || as_text(*name) != format.name) {
        throw BadValue(*name,
                       fmt::format("its \"format\" is {}, where \"{}\" is needed.", described(*name), format.name));
    }
    const Json* version = find_member(root, "version");
    if (!version) throw BadValue(root, fmt::format("it has no \"version\". Add \"version\": {}.", format.version));
    within([] { return std::string("field \"version\""); }, [&] { check_version(*version, format); });
}

/// A BadValue that has outlived its value.
struct Fault {
    std::size_t offset;
    std::string cause;
};

std::optional<Fault> fault_in(const ParsedJson& parsed, const ReadValue& read) {
    try {
        read(parsed.value);
        return std::nullopt;
    } catch (const BadValue& bad) {
        return Fault{parsed.offset_of(bad.value), bad.what()};
    }
}

/// A fault in the long list waits for the header, which may come later and explain it: a newer version, for one.
Result<> read_with_header(std::string_view text, FileFormat format, const ReadValue& read, const LongList& long_list) {
    struct NoLongerWaiting {};
    std::optional<Fault> fault;
    const auto take_element = [&](const ParsedJson& element) {
        if (!fault) fault = fault_in(element, long_list.read_element);
        if (fault && element.offsets.front() > fault->offset + longest_wait_for_header) throw NoLongerWaiting{};
    };
    const auto take_top = [&](const ParsedJson& top) {
        std::optional<Fault> in_header = fault_in(top, [&](const Json& root) { check_header(root, format); });
        if (in_header) fault = std::move(in_header);
        if (!fault) fault = fault_in(top, read);
    };
    try {
        const JsonStream stream = long_list.read_element ? JsonStream{long_list.key, take_element} : JsonStream{};
        Result<> parsed = parse_json(text, take_top, stream);
        if (!parsed || !fault) return parsed;
    } catch (const NoLongerWaiting&) {
        // The fault stands as it is.
    }
    return fail(fmt::format("line {}: {}", line_of(text, fault->offset), fault->cause));
}

}  // namespace

void must_be(const Json& value, std::string_view wanted) {
    throw BadValue(value, fmt::format("must be {}, not {}.", wanted, described(value)));
}

bool as_bool(const Json& value) {
    if (!value.is_boolean()) must_be(value, "true or false");
    return value.get<bool>();
}

double as_number(const Json& value) {
    const std::optional<double> number = numeric_value(value);
    if (!number) must_be(value, "a number");
    return *number;
}

int as_integer(const Json& value) {
    const double number = as_number(value);
    if (number != std::floor(number)) must_be(value, "a whole number");
    if (std::abs(number) > largest_integer) must_be(value, "within the limit of ±2,000,000,000");
    return static_cast<int>(number);
}

const std::string& as_text(const Json& value) {
    if (!value.is_string()) must_be(value, "text in quotes");
    return value.get_ref<const std::string&>();
}

Vec2 as_vector(const Json& value) {
    if (!value.is_array() || value.size() != 2) must_be(value, "two numbers, as [x, y]");
    return {as_number(value[0]), as_number(value[1])};
}

Vec2 as_point(const Json& value) {
    constexpr std::string_view in_range = "within the limit of ±1,000,000";
    const Vec2 point = as_vector(value);
    if (std::abs(point.x) > limits::coordinate) must_be(value[0], in_range);
    if (std::abs(point.y) > limits::coordinate) must_be(value[1], in_range);
    return point;
}

std::vector<std::string> as_names(const Json& value) {
    std::vector<std::string> names;
    for (const Json& name : as_array(value)) names.push_back(as_text(name));
    return names;
}

const std::vector<Json>& as_array(const Json& value) {
    if (!value.is_array()) must_be(value, "a list, in [ ]");
    return value.get_ref<const Json::array_t&>();
}

std::size_t element_count(const Json& array) {
    return as_array(array).size();
}

const Json& element_at(const Json& array, std::size_t index) {
    return as_array(array).at(index);
}

const Json* find_member(const Json& object, std::string_view key) {
    if (!object.is_object()) return nullptr;
    for (const auto& [name, value] : object.get_ref<const Json::object_t&>()) {
        if (name == key) return &value;
    }
    return nullptr;
}

const Json& required_member(const Json& object, std::string_view key) {
    const Json* member = find_member(object, key);
    if (!member) throw BadValue(object, fmt::format("it has no {}.", in_quotes(key)));
    return *member;
}

void for_each_member(const Json& object, const ReadMember& read) {
    if (!object.is_object()) must_be(object, "an object, in { }");
    for (const auto& member : object.get_ref<const Json::object_t&>())
        within([&] { return "field " + in_quotes(member.first); }, [&] { read(member.first, member.second); });
}

void for_each_element(const Json& array, const ReadValue& read) {
    const std::vector<Json>& elements = as_array(array);
    for (std::size_t i = 0; i < elements.size(); ++i)
        within([&] { return fmt::format("entry {}", i + 1); }, [&] { read(elements[i]); });
}

Extra extra_of(std::string_view key, const Json& value) {
    return {std::string(key), json_text(value)};
}

bool is_header(std::string_view key) {
    return key == "format" || key == "version";
}

JsonObject FileFormat::header() const {
    return JsonObject().add_text("format", name).add_number("version", version);
}

Result<ReadNotes> read_json_bytes(std::string bytes, const std::string& name, FileFormat format, const ReadValue& read,
                                  const LongList& long_list) {
    const Result<std::string> text = decode_text(std::move(bytes));
    if (!text) return fail(name + ": " + text.error().message);
    const Result<> done = read_with_header(*text, format, read, long_list);
    if (done) return ReadNotes{has_comments(*text)};
    const char* remedy =
        has_conflict_markers(*text) ? " The editor, or \"apsis resolve\", can merge it from them." : "";
    return fail(name + ": " + done.error().message + remedy);
}

Result<ReadNotes> read_json_file(const std::string& path, FileFormat format, const ReadValue& read) {
    Result<std::string> bytes = files::read(path);
    if (!bytes) return fail(bytes.error());
    return read_json_bytes(std::move(*bytes), path, format, read);
}

Result<> read_json_text(std::string_view text, const ReadValue& read) {
    std::optional<Fault> fault;
    Result<> parsed = parse_json(text, [&](const ParsedJson& top) { fault = fault_in(top, read); });
    if (fault) return fail(fault->cause);
    return parsed;
}

}  // namespace apsis
