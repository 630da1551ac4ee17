#include "core/check/report.h"

#include "core/base/text.h"

namespace apsis {

Report Report::about(const Entity& entity) const {
    Report report(*problems_);
    report.entity_ = &entity;
    return report;
}

Report Report::inside(std::string_view part) const {
    Report report = *this;
    report.path_ = path_to(part);
    return report;
}

Report Report::only_warning() const {
    Report report = *this;
    report.worst_ = Severity::warning;
    return report;
}

std::string Report::path_to(std::string_view key) const {
    return path_ + (path_.empty() || key.empty() ? "" : ".") + std::string(key);
}

std::string Report::quoted(std::string_view key) const {
    return in_quotes(path_to(key));
}

void Report::error(std::string_view code, std::string_view key, std::string message) const {
    add(worst_, code, key, std::move(message));
}

void Report::warning(std::string_view code, std::string_view key, std::string message) const {
    add(Severity::warning, code, key, std::move(message));
}

void Report::add(Severity severity, std::string_view code, std::string_view key, std::string message) const {
    problems_->push_back({severity, std::string(code), entity_ ? std::optional(entity_->key()) : std::nullopt,
                          path_to(key), std::move(message)});
}

}  // namespace apsis
