#include "app/panels/disclosure.h"

#include "app/widgets/controls.h"
#include "core/base/text.h"

namespace arcsketch {

Binding Disclosure::tucked(Binding binding, const std::function<bool()>& isUsed) const {
    binding.shown = [document = document_, state = state_, key = binding.field.key, matters = binding.shown, isUsed] {
        if (const QString& clip = document->selection().clip; std::exchange(state->clip, clip) != clip)
            state->used.clear();
        if (!matters()) {
            state->used.remove(key);
            return false;
        }
        if (isUsed && isUsed())
            state->used << key;
        return state->showsAll || state->used.contains(key);
    };
    return binding;
}

void Disclosure::addButton(Section* section, const QString& name, const std::function<bool()>& shown) const {
    QAction* more = makeAction(section, {name, Text::tr("More")}, [section, state = state_] {
        state->showsAll = !state->showsAll;
        section->refresh();
    });
    QObject::connect(more, &QAction::triggered, more,
                     [more, state = state_] { more->setText(state->showsAll ? Text::tr("Less") : Text::tr("More")); });
    section->addButton(more, shown);
}

} // namespace arcsketch
