#include "editor/convert/maps/trip/saved_size.h"

#include "editor/convert/maps/import_limits.h"

namespace apsis {
namespace {

/// Tiled's JSON has a line for each member, and for each brace of an object in a list.
std::size_t bytes_to_start_line(std::size_t depth) {
    constexpr std::size_t indent = 4;
    constexpr std::size_t line_end = 2;  // On Windows.
    return line_end + indent * (depth - 1) + 1;
}

/// For a character of a string, as our JSON has it.
void add_saved_character(SavedSize& size, char c) {
    // Two bytes of UTF-8 become the six of \uXXXX.
    constexpr std::size_t escaped_utf8_byte = 3;
    // As `&amp;`. With the character after it, a backslash makes `&quot;`.
    constexpr std::size_t xml_escape = 5;
    const bool is_ascii = static_cast<unsigned char>(c) < 128;
    size.json_bytes += is_ascii ? 1 : escaped_utf8_byte;
    if (c == '/') ++size.json_bytes;
    size.tmx_bytes += c == '\\' || c == '&' || c == '<' || c == '>' ? xml_escape : 1;
    if (c == '=') ++size.tmx_tags_and_attributes;
}

/// Returns the offset of the quote that closes the string which opens at `at`.
std::size_t add_saved_string(SavedSize& size, std::string_view json, std::size_t at) {
    bool is_escaped = false;
    for (++at; at < json.size() && (is_escaped || json[at] != '"'); ++at) {
        add_saved_character(size, json[at]);
        is_escaped = !is_escaped && json[at] == '\\';
    }
    ++size.json_bytes;
    return at;
}

/// For a character outside strings that is not white space.
void add_saved_mark(SavedSize& size, char c, std::size_t depth) {
    // In XML an object is a tag, and a list is a tag that opens, one that closes, and the end of their parent.
    constexpr std::size_t tag_bytes = 20;
    constexpr std::size_t tags_for_list = 2;
    size.json_weight += import_limits::weight_in_json(c);
    size.json_bytes += c == ',' ? 2 : 1;
    size.tmx_bytes += c == '{' || c == '[' ? tag_bytes : 1;
    if (c == ':' || c == '{' || c == '}') size.json_bytes += bytes_to_start_line(depth);
    if (c == ':' || c == '{') ++size.tmx_tags_and_attributes;
    if (c == '[') size.tmx_tags_and_attributes += tags_for_list;
}

/// Tiled adds a few members to the map, and a newer one may add one to each object.
std::size_t with_tileds_additions(std::size_t measure) {
    constexpr std::size_t for_the_map = 1000;
    constexpr std::size_t one_part_in = 25;
    return measure + measure / one_part_in + for_the_map;
}

}  // namespace

SavedSize size_once_saved_by_tiled(std::string_view json) {
    SavedSize size;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < json.size(); ++at) {
        const char c = json[at];
        if (c == '{' || c == '[') ++depth;
        // A row of cells has a line in a newer Tiled's JSON, as it has in ours.
        if (c == '\n' && depth > 0) size.json_bytes += bytes_to_start_line(depth);
        if (c != ' ' && c != '\n') add_saved_mark(size, c, depth);
        if (c == '}' || c == ']') --depth;
        if (c == '"') at = add_saved_string(size, json, at);
    }
    return {with_tileds_additions(size.json_bytes), with_tileds_additions(size.json_weight),
            with_tileds_additions(size.tmx_bytes), with_tileds_additions(size.tmx_tags_and_attributes)};
}

}  // namespace apsis
