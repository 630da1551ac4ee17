#include "core/image/inflation.h"

#include <zlib.h>

#include <algorithm>
#include <array>

namespace apsis {

Inflation::Inflation()
    : stream_(new z_stream{}, [](z_stream* stream) {
          inflateEnd(stream);
          std::default_delete<z_stream>()(stream);
      }) {
    if (inflateInit(stream_.get()) != Z_OK) throw std::bad_alloc();
}

void Inflation::feed(std::string_view packed) {
    // zlib only reads them, though its pointer is not const.
    stream_->next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream_->avail_in = static_cast<uInt>(packed.size());
}

std::size_t Inflation::read(std::span<std::uint8_t> into) {
    if (into.empty()) return 0;
    stream_->next_out = into.data();
    stream_->avail_out = static_cast<uInt>(into.size());
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    is_damaged_ = is_damaged_ || status == Z_DATA_ERROR || status == Z_NEED_DICT;
    return into.size() - stream_->avail_out;
}

std::size_t Inflation::skip(std::size_t count) {
    constexpr std::size_t batch_size = 32'768;  // As zlib's own window.
    std::array<std::uint8_t, batch_size> dropped;
    std::size_t skipped = 0;
    while (skipped < count) {
        const std::size_t wanted = std::min(count - skipped, dropped.size());
        const std::size_t got = read({dropped.data(), wanted});
        skipped += got;
        if (got < wanted) break;
    }
    return skipped;
}

}  // namespace apsis
