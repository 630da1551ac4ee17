#include "core/sim/carry_over.h"

#include "core/sim/members/state_members.h"
#include "core/sim/step.h"

namespace apsis {
namespace {

/// Applies the edit rules of state_members.h.
class Carrier {
public:
    explicit Carrier(const members::Edit& edit) : edit_(edit) {}

    template <class Value>
    void keep(const Value& old, Value& next) const {
        if constexpr (members::Described<Value>) {
            members::for_each_member<Value>([&](const auto& line) { apply(line.edit, line.pointer, old, next); });
        } else {
            next = old;
        }
    }

private:
    /// Either level may lack what it points to.
    template <class Value>
    void keep(const std::shared_ptr<const Value>& old, std::shared_ptr<const Value>& next) const {
        if (!old || !next) return;
        Value value = *next;
        keep(*old, value);
        next = std::make_shared<const Value>(std::move(value));
    }

    template <class Pointer, class Struct>
    void apply(members::Kept, Pointer pointer, const Struct& old, Struct& next) const {
        keep(old.*pointer, next.*pointer);
    }

    template <class Pointer, class Struct>
    void apply(members::Reset, Pointer, const Struct&, Struct&) const {}

    template <class Pointer, class Struct>
    void apply(void (*rule)(const members::Edit&, const Struct&, Struct&), Pointer, const Struct& old,
               Struct& next) const {
        rule(edit_, old, next);
    }

    template <class Part, class Element, class Struct>
    void apply(members::KeptBeside<Part> rule, std::vector<Element> Struct::*list, const Struct& old,
               Struct& next) const {
        for (int place = 0; place < std::ssize(next.*list); ++place) {
            const int old_place = edit_.old_place(rule.parts, place);
            if (old_place < 0) continue;
            Element element{};
            keep<Element>((old.*list)[old_place], element);
            (next.*list)[place] = element;
        }
    }

    members::Edit edit_;
};

}  // namespace

State carried_over(const CompiledLevel& from, const State& state, const CompiledLevel& to) {
    State next = initial_state(to);
    Carrier(members::Edit(from, to, next)).keep(state, next);
    return next;
}

std::vector<Event> events_on(const Level& level, const std::vector<Event>& events) {
    const auto same_in_level = [&](const Entity* old) {
        const Entity* found = old ? level.entities().find(old->id) : nullptr;
        return found && found->kind.index() == old->kind.index() ? found : nullptr;
    };
    std::vector<Event> kept;
    for (const Event& old : events) {
        Event event = old;
        event.entity = same_in_level(old.entity);
        event.prop = same_in_level(old.prop);
        if ((event.entity || !old.entity) && (event.prop || !old.prop)) kept.push_back(event);
    }
    return kept;
}

}  // namespace apsis
