#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace apsis {

/// A name with a colon and a value.
struct UnityPair {
    std::string_view name;
    std::string_view value;  ///< As it is written. It is empty if the pair opens an object or a list.
    std::size_t depth = 0;   ///< It is greater than that of the pair which it lies in.
    std::size_t line = 1;
    bool starts_item = false;  ///< Of a list in YAML.
    std::uint64_t object = 0;  ///< The `fileID` of the YAML document that it is in.
};

/// Unity's YAML and its JSON are both such pairs, and neither is standard, so this reads both: JSON's bare `Infinity`
/// too.
class UnityPairs {
public:
    /// The text must outlast the pairs.
    UnityPairs(std::string_view text, bool is_json) : text_(text), is_json_(is_json) {}

    std::optional<UnityPair> next();

private:
    /// Moves on to the next colon, and notes all that it passes. Returns where the name before that starts.
    std::size_t pass_to_colon();
    void start_line();

    std::string_view text_;
    bool is_json_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::size_t line_start_ = 0;
    std::size_t braces_ = 0;
    std::uint64_t object_ = 0;
};

/// A value without its quotes and escapes.
std::string unity_text(std::string_view value);
/// Zero if it is none.
std::uint64_t unity_file_id(std::string_view value);

}  // namespace apsis
