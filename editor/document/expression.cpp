#include "editor/document/expression.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/limits.h"
#include "core/base/text.h"

namespace apsis {
namespace {

/// Reads by recursive descent. A fault anywhere makes the result not a number.
class ExpressionReader {
public:
    explicit ExpressionReader(std::string_view text) : rest_(trimmed(text)) {}

    double whole() {
        const double value = sum(0);
        return rest_.empty() ? value : NAN;
    }

private:
    struct Symbol {
        std::string_view written;
        char meaning;
    };

    /// The sign that comes next; its meaning is 0 if there is none.
    Symbol next_sign() const {
        constexpr std::array<Symbol, 9> signs{{{"+", '+'},
                                               {"-", '-'},
                                               {"−", '-'},
                                               {"*", '*'},
                                               {"×", '*'},
                                               {"/", '/'},
                                               {"÷", '/'},
                                               {"(", '('},
                                               {")", ')'}}};
        for (const Symbol& sign : signs) {
            if (rest_.starts_with(sign.written)) return sign;
        }
        return {"", 0};
    }

    bool is_at(std::string_view meanings) const { return meanings.find(next_sign().meaning) != std::string_view::npos; }

    void skip(std::size_t bytes) { rest_ = trimmed(rest_.substr(bytes)); }

    char take_sign() {
        const Symbol sign = next_sign();
        skip(sign.written.size());
        return sign.meaning;
    }

    double sum(int depth) {
        double value = product(depth);
        while (is_at("+-")) {
            const char sign = take_sign();
            const double term = product(depth);
            value = sign == '+' ? value + term : value - term;
        }
        return value;
    }

    double product(int depth) {
        double value = factor(depth);
        while (is_at("*/")) {
            const char sign = take_sign();
            const double by = factor(depth);
            value = sign == '*' ? value * by : value / by;
        }
        return value;
    }

    double factor(int depth) {
        if (depth > limits::nesting) return NAN;
        if (!is_at("+-(")) return number();
        const char sign = take_sign();
        if (sign == '+') return factor(depth + 1);
        if (sign == '-') return 0 - factor(depth + 1);
        const double value = sum(depth + 1);
        if (!is_at(")")) return NAN;
        take_sign();
        return value;
    }

    double number() {
        const auto end_of_digits = [&](std::size_t from) {
            return std::min(rest_.find_first_not_of("0123456789.,", from), rest_.size());
        };
        std::size_t end = end_of_digits(0);
        const bool has_exponent = end + 1 < rest_.size() && (rest_[end] == 'e' || rest_[end] == 'E');
        if (has_exponent) end = end_of_digits(end + 2);
        const std::optional<double> value = parse_number(rest_.substr(0, end));
        skip(end);
        return value.value_or(NAN);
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
    const double value = ExpressionReader(text).whole();
    return std::isfinite(value) ? std::optional(without_noise(value)) : std::nullopt;
}

std::optional<NumberChange> read_number_change(std::string_view text) {
    text = trimmed(text);
    const bool is_relative = text.size() > 2 && text[1] == '=';
    const std::optional<double> number = evaluate(is_relative ? text.substr(2) : text);
    if (!number) return std::nullopt;
    const double operand = *number;
    if (!is_relative) return [operand](double) { return operand; };
    if (text[0] == '+') return [operand](double old) { return without_noise(old + operand); };
    if (text[0] == '-') return [operand](double old) { return without_noise(old - operand); };
    if (text[0] == '*') return [operand](double old) { return without_noise(old * operand); };
    if (text[0] == '/' && operand != 0) return [operand](double old) { return without_noise(old / operand); };
    return std::nullopt;
}

}  // namespace apsis
