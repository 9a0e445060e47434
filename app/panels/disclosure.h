#pragma once

#include "app/document/document.h"
#include "app/widgets/section.h"

#include <QSet>

namespace arcsketch {

/// Tucks a section's rarer fields away behind a More button. Copies share their state.
class Disclosure {
public:
    explicit Disclosure(const Document& document) : document_(&document) {}

    /// It also shows once `isUsed`, and then for as long as its clip is selected, so that it does not vanish in an
    /// edit.
    Binding tucked(Binding binding, const std::function<bool()>& isUsed = {}) const;
    void addButton(Section* section, const QString& name, const std::function<bool()>& shown) const;

private:
    struct State {
        bool showsAll = false;
        QString clip;
        QSet<QString> used; ///< the keys of fields
    };

    const Document* document_;
    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace arcsketch
