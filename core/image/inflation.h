#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

struct z_stream_s;

namespace apsis {

/// Unpacks a zlib stream, and never more of it than is asked for.
class Inflation {
public:
    /// Throws std::bad_alloc if there is no memory for it.
    Inflation();

    /// The next bytes of the stream. They must outlive their reading.
    void feed(std::string_view packed);

    /// Each returns how many bytes there were, which is fewer at the end of what was fed, or where that is damaged.
    std::size_t read(std::span<std::uint8_t> into);
    std::size_t skip(std::size_t count);

    /// Whether damage has been met, or a checksum that does not match.
    bool is_damaged() const { return is_damaged_; }

private:
    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    bool is_damaged_ = false;
};

}  // namespace apsis
