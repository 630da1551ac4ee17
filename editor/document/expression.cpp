#include "editor/document/expression.h"
#include <fmt/core.h>
#include <algorithm>
#include <cmath>
#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// A fault anywhere makes the result not a number.
class SumReader {
public:
    explicit SumReader(std::string_view text) : rest_(text) {}

    double whole() {
        const double value = sum(0);
        return trimmed(rest_).empty() ? value : NAN;
    }

private:
    bool take(std::initializer_list<std::string_view> signs) {
        rest_ = trimmed(rest_);
        const auto* sign =
            std::find_if(signs.begin(), signs.end(), [&](std::string_view s) { return rest_.starts_with(s); });
        if (sign != signs.end()) rest_.remove_prefix(sign->size());
        return sign != signs.end();
    }

    double sum(int depth) {
        for (double value = product(depth);;) {
            if (take({"+"})) {
                value += product(depth);
            } else if (take({"-", "−"})) {
                value -= product(depth);
            } else {
                return value;
            }
        }
    }

    double product(int depth) {
        for (double value = factor(depth);;) {
            if (take({"*", "×"})) {
                value *= factor(depth);
            } else if (take({"/", "÷"})) {
                value /= factor(depth);
            } else {
                return value;
            }
        }
    }

    double factor(int depth) {
        if (depth > limits::nesting) return NAN;
        if (take({"+"})) return factor(depth + 1);
        if (take({"-", "−"})) return 0 - factor(depth + 1);
        if (take({"("})) {
            const double value = sum(depth + 1);
            return take({")"}) ? value : NAN;
        }
        const auto digits_from = [&](std::size_t at) {
            return std::min(rest_.find_first_not_of("0123456789.,", at), rest_.size());
        };
        std::size_t end = digits_from(0);
        if (end + 1 < rest_.size() && (rest_[end] == 'e' || rest_[end] == 'E')) end = digits_from(end + 2);
        const std::optional<double> number = parse_number(rest_.substr(0, end));
        rest_.remove_prefix(end);
        return number.value_or(NAN);
    }

    std::string_view rest_;
};

/// Drops the noise of binary fractions, so that 0.1*3 is saved as 0.3.
double without_noise(double number) {
    return parse_number(fmt::format("{:.14g}", number)).value_or(number);
}

}  // namespace

std::optional<double> evaluate(std::string_view text) {
    if (const std::optional<double> plain = parse_number(text)) return plain;
    const double value = SumReader(text).whole();
    return std::isfinite(value) ? std::optional(without_noise(value)) : std::nullopt;
}

std::optional<NumberChange> read_number_change(std::string_view text) {
    text = trimmed(text);
    const char sign = text.size() > 2 && text[1] == '=' ? text[0] : '=';
    const std::optional<double> number = evaluate(text.substr(sign == '=' ? 0 : 2));
    if (!number) return std::nullopt;
    const double n = *number;
    if (sign == '=') return [n](double) { return n; };
    if (sign == '+' || sign == '-') return [by = sign == '+' ? n : -n](double old) { return without_noise(old + by); };
    if (sign == '*') return [n](double old) { return without_noise(old * n); };
    if (sign == '/' && n != 0) return [n](double old) { return without_noise(old / n); };
    return std::nullopt;
}

}  // namespace apsis
