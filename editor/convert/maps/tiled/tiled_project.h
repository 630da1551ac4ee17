#pragma once

#include <list>
#include "editor/convert/maps/foreign_map.h"

/// The classes and enums of a Tiled project.
namespace apsis {

/// A property, a class's member or a list's item, as a file gives it.
struct TiledValue {
    const ForeignFile* file = nullptr;
    std::string name;
    std::string type;    ///< Such as `int` or `class`; empty if it is not said.
    std::string custom;  ///< The name of its class or enum.
    Node value;
    Node element;  ///< What holds all this. In XML, members and items are its children.
};

/// Of two with one name, the later counts.
using TiledValues = std::vector<TiledValue>;

/// Reads a list of them. Before Tiled 1.2, JSON held them by name, with their `types` apart.
TiledValues tiled_values_in(const ForeignFile& file, Node values, Node types = {});
/// The owner's own properties.
TiledValues tiled_values_of(const ForeignFile& file, Node owner);

struct TiledClass {
    std::string id;
    Node color;
    bool is_for_objects = false;
    TiledValues members;
};

struct TiledEnum {
    Names values;
    bool is_text = true;  ///< Otherwise a value is stored as its number.
    bool is_flags = false;
};

class TiledProject {
public:
    /// Reads a project file and the file of object types that it names. With no path, it reads the nearest to `map`,
    /// and any files of types that lie beside either. What cannot be read is named in `dropped`.
    void load(const std::string& path, const std::string& map, Notes& dropped);

    const std::map<std::string, TiledClass>& classes() const { return classes_; }
    /// Each is null if there is none.
    const TiledClass* class_named(const std::string& name) const;
    const TiledEnum* enum_named(const std::string& name) const;
    Names files() const;

private:
    void add_file(const std::string& path, Notes& dropped);
    void add_type(const ForeignFile& file, Node type);

    std::list<ForeignFile> files_;
    std::map<std::string, TiledClass> classes_;
    std::map<std::string, TiledEnum> enums_;
};

bool is_tiled_project_path(const std::string& path);

}  // namespace apsis
