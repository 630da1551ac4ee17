#pragma once

#include <ostream>
#include <string>

namespace apsis::test {

/// A folder that lasts for one test.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::string& folder() const { return folder_; }
    std::string path(const std::string& name) const { return folder_ + "/" + name; }
    /// Makes any folders on the way, and returns the path.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;

private:
    std::string folder_;
};

/// While it lives, no file can grow past a size, as on a full disk.
class FullDisk {
public:
    explicit FullDisk(unsigned long bytes);
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();

private:
    unsigned long old_limit_;
};

/// A file of the project.
std::string source_path(const std::string& name);

/// Whether a text holds a part. It keeps both, so that a failed check can print them.
struct TextSearch {
    std::string text;
    std::string part;

    operator bool() const { return text.find(part) != std::string::npos; }
    friend std::ostream& operator<<(std::ostream& out, const TextSearch& search) {
        return out << '"' << search.text << (search ? "\" has \"" : "\" lacks \"") << search.part << '"';
    }
};

inline TextSearch has(const std::string& text, const std::string& part) {
    return {text, part};
}

}  // namespace apsis::test
