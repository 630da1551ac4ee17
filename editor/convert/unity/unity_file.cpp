#include "editor/convert/unity/unity_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/format/encoding.h"
#include "editor/convert/unity/unity_pairs.h"

namespace apsis {
namespace {

/// Each of a scene's particle systems has about a hundred.
constexpr std::size_t most_unity_curves = 200'000;
/// In bytes. Each curve keeps its own path, so a file of long names could otherwise fill the memory.
constexpr std::size_t longest_unity_path = 1000;

std::string dotted(std::string_view outer, std::string_view inner) {
    return outer.empty() || inner.empty() ? fmt::format("{}{}", outer, inner) : fmt::format("{}.{}", outer, inner);
}

/// Where the part that lies within a curve starts, in the path of an override; `npos` if it is not of a curve.
std::size_t start_of_curve_part(std::string_view path) {
    const bool is_of_ends = path.ends_with(".m_PreInfinity") || path.ends_with(".m_PostInfinity");
    const std::size_t dot = is_of_ends ? path.rfind('.') : path.rfind(".m_Curve.Array.");
    return dot == std::string_view::npos ? dot : dot + 1;
}

/// Gathers curves and overrides from the pairs of a file.
class CurveScanner {
public:
    /// `is_whole` says that the outermost pairs name a type, and not a field.
    explicit CurveScanner(bool is_whole) : is_whole_(is_whole) {}

    void take(const UnityPair& pair) {
        if (keys_depth_ && StoredCurve::is_key_field(pair.name))
            return file.curves.back().stored.append(pair.name, pair.value);
        const bool is_other_key_field = pair.name == "serializedVersion" || pair.name == "tangentMode";
        // A field that is itself called m_Curve holds the list of keys, which is too.
        if (keys_depth_ && pair.name != "m_Curve" && (pair.depth > *keys_depth_ || is_other_key_field)) return;
        if (keys_depth_ && pair.depth > *keys_depth_) file.curves.pop_back();
        keys_depth_.reset();

        while (!fields_.empty() && fields_.back().depth >= pair.depth) fields_.pop_back();
        if (pair.starts_item && !fields_.empty()) fields_.back().start_item();
        take_name(pair);
        take_of_last_curve(pair);
        take_of_instance(pair);
        if (pair.name == "m_Curve") open_curve(pair);
        const bool is_type = is_whole_ && pair.depth == 0;
        if (pair.value.empty() && !is_type && fields_.size() < limits::nesting)
            fields_.push_back({pair.name, pair.depth});
    }

    UnityFile file;

private:
    /// One that holds others, or a list.
    struct OpenField {
        std::string_view name;
        std::size_t depth = 0;
        std::size_t items = 0;
        std::string_view item_name;  ///< As it is written, if the list's last item has one.

        void start_item() {
            ++items;
            item_name = {};
        }
    };

    /// From one of the open fields inward. It is empty if it would be too long.
    std::string path_from(std::size_t first) const {
        std::string path;
        for (std::size_t i = first; i < fields_.size(); ++i) {
            if (path.size() + fields_[i].name.size() > longest_unity_path) return "";
            path = dotted(path, fields_[i].name);
            if (fields_[i].items > 0) path += fmt::format(".Array.data[{}]", fields_[i].items - 1);
        }
        return path;
    }

    /// It starts at the innermost item that has a name, such as a preset.
    std::string present_name() const {
        for (std::size_t i = fields_.size(); i > 0; --i) {
            const std::string_view item_name = fields_[i - 1].item_name;
            if (!item_name.empty()) return dotted(unity_text(item_name), curve_name_from(path_from(i)));
        }
        const std::string name = curve_name_from(path_from(0));
        return name.empty() ? unity_text(asset_name_) : name;
    }

    void take_name(const UnityPair& pair) {
        if (pair.depth == 0) asset_name_ = {};
        const bool is_name = (pair.name == "m_Name" || pair.name == "name") && pair.value.size() <= longest_unity_path;
        if (is_name && fields_.empty()) asset_name_ = pair.value;
        if (is_name && !fields_.empty() && fields_.back().items > 0) fields_.back().item_name = pair.value;
    }

    void open_curve(const UnityPair& pair) {
        file.curves.push_back({{pair.object, path_from(0)}, present_name(), pair.line});
        keys_depth_ = pair.depth;
    }

    /// How it repeats follows its keys, and in a clip the property that it animates follows the curve.
    void take_of_last_curve(const UnityPair& pair) {
        const bool tells_of_ends = pair.name.ends_with("Infinity");
        if (file.curves.empty() || (!tells_of_ends && pair.name != "attribute")) return;
        UnityFile::Curve& last = file.curves.back();
        const std::string path = path_from(0);
        if (tells_of_ends && last.place == CurvePlace{pair.object, path}) last.stored.set(pair.name, pair.value);
        if (!tells_of_ends && last.place == CurvePlace{pair.object, dotted(path, "curve")})
            last.name = unity_text(pair.value);
    }

    void take_of_instance(const UnityPair& pair) {
        const std::string_view holder = fields_.empty() ? "" : fields_.back().name;
        // The second is from before Unity 2018.3.
        const bool is_of_source = holder == "m_SourcePrefab" || holder == "m_ParentPrefab";
        if (is_of_source && pair.name == "guid") file.instances[pair.object].prefab_guid = pair.value;
        if (holder == "target" && pair.name == "fileID") target_ = unity_file_id(pair.value);
        if (holder != "m_Modifications") return;
        if (pair.name == "propertyPath") overridden_ = unity_text(pair.value);
        if (pair.name != "value") return;
        const std::string path = std::exchange(overridden_, {});
        const std::size_t part = start_of_curve_part(path);
        if (part == std::string::npos) return;
        auto& overrides = file.instances[pair.object].overrides;
        UnityFile::Override& changes =
            overrides.try_emplace({target_, path.substr(0, part - 1)}, UnityFile::Override{pair.line}).first->second;
        changes.parts.emplace_back(path.substr(part), pair.value);
    }

    bool is_whole_;
    std::vector<OpenField> fields_;
    std::optional<std::size_t> keys_depth_;  ///< That of `m_Curve`, while its keys are being read.
    std::string_view asset_name_;
    std::uint64_t target_ = 0;
    std::string overridden_;
};

}  // namespace

Result<UnityFile> read_unity_file(std::string bytes) {
    const Result<std::string> text = decode_text(std::move(bytes));
    if (!text) return fail(text.error());
    const std::string_view whole = trimmed(*text);
    const bool is_copied = whole.starts_with("UnityEditor.");
    const bool is_json = is_copied || whole.starts_with('{');
    if (is_json && std::ranges::count(whole, '{') != std::ranges::count(whole, '}'))
        return fail("the curve ends too soon, as if cut off.");
    CurveScanner scanner(is_copied || text->find("%YAML") != std::string::npos ||
                         text->find("--- !u!") != std::string::npos);
    UnityPairs pairs(*text, is_json);
    for (std::optional<UnityPair> pair = pairs.next(); pair; pair = pairs.next()) {
        scanner.take(*pair);
        if (scanner.file.curves.size() > most_unity_curves)
            return fail("it has more curves than the limit of 200,000.");
    }
    return std::move(scanner.file);
}

std::string curve_name_from(std::string_view path) {
    // What C# calls the field behind a property is `<Name>k__BackingField`.
    constexpr std::string_view backing_ending = ">k__BackingField";
    std::string name;
    path = path.substr(0, longest_unity_path);
    while (!path.empty()) {
        std::string_view part = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part.starts_with('<') && part.ends_with(backing_ending))
            part = part.substr(1, part.size() - 1 - backing_ending.size());
        const bool says_nothing = part == "curve" || part == "m_Curve" || part == "Array" || part.starts_with("data[");
        if (!says_nothing) name = dotted(name, part);
    }
    return name;
}

}  // namespace apsis
