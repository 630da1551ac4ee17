#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// Other tools' files, JSON and XML alike, as one kind of tree.
namespace apsis {

/// Unwinds an importer from what it cannot use. It never leaves `read_game`.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A value of such a tree, or the absence of one. Asking for the wrong type throws a Refusal that names its key. Since
/// XML has only text, text is read as a number or a flag too.
class Node {
public:
    Node() = default;
    Node(const nlohmann::json& json, std::string_view key);

    explicit operator bool() const { return json_ != nullptr; }
    std::string_view key() const { return key_; }
    /// `key` must outlast the result.
    Node operator[](std::string_view key) const;

    bool is_text() const;
    bool is_flag() const;
    bool is_list() const;
    bool is_object() const;

    double number(double absent = 0) const;
    /// It refuses a fraction, and what is outside the range.
    std::int64_t whole(std::int64_t least, std::int64_t most, std::int64_t absent = 0) const;
    bool flag(bool absent = false) const;
    /// A number counts as its digits.
    std::string text() const;

    /// Of a list; an absent one is empty.
    std::size_t size() const;
    Node at(std::size_t index) const;
    /// A list's elements, or an object's members.
    std::vector<Node> items() const;

private:
    [[noreturn]] void refuse(std::string_view wanted) const;

    const nlohmann::json* json_ = nullptr;
    std::string_view key_;
};

/// A JSON file, or one of Tiled's XML files in the shape that Tiled gives its JSON.
class ForeignFile {
public:
    /// Reads the bytes as if they were the file at an absolute path. Its refusals do not name the file.
    ForeignFile(std::string bytes, std::string path);
    /// The same from the disk.
    static ForeignFile at(const std::string& path);
    /// A file that another names. Its refusals do.
    static ForeignFile linked(const std::string& path);

    Node root() const { return {*root_, "the file"}; }
    const std::string& path() const { return path_; }
    /// The absolute form of a path in it; empty stays empty.
    std::string resolve(const std::string& path) const;

private:
    std::shared_ptr<const nlohmann::json> root_;
    std::string path_;
};

nlohmann::json tmx_as_json(const std::string& text);

}  // namespace apsis
