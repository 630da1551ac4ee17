#pragma once

#include <optional>

namespace apsis {

/// Is told of some ticks, in order, whether a thing works at each. It keeps the longest stretch in which all did.
class WidestWindow {
public:
    void note(int tick, bool works) {
        if (!works) return opened_.reset();
        if (!opened_) opened_ = tick;
        if (tick - *opened_ < width_) return;
        first_ = *opened_;
        width_ = tick - first_ + 1;
    }

    int width() const { return width_; }
    int middle() const { return first_ + width_ / 2; }

private:
    std::optional<int> opened_;
    int first_ = 0;
    int width_ = 0;
};

}  // namespace apsis
