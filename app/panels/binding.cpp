#include "app/panels/binding.h"

#include "app/document/clip_commands.h"
#include "app/document/variant_commands.h"
#include "app/widgets/controls.h"
#include "core/edits/variant_edits.h"

namespace arcsketch {

namespace {

/// Only the clip on show has selected parts.
Selection selectionIn(const Clip& clip, const Document& document) {
    return clip.name == document.selection().clip ? document.selection() : Selection{.clip = clip.name};
}

std::vector<Option> optionsNamed(const QStringList& names) {
    std::vector<Option> options;
    for (const QString& name : names)
        options.push_back({name, name});
    return options;
}

} // namespace

void compareSelectedClips(Binding& binding, const Document& document, const ValueInClip& read) {
    binding.each = [&document, read] {
        std::vector<NamedValue> values;
        if (document.selection().others.isEmpty())
            return values;
        const QStringList list = document.selection().allClips();
        const QSet<QString> selected(list.begin(), list.end());
        for (const Shared<Clip>& clip : document.project().clips)
            if (const auto value =
                    selected.contains(clip->name) ? read(*clip, selectionIn(*clip, document)) : std::nullopt)
                values.push_back({clip->name, *value});
        return values;
    };
}

void compareWithUsual(Binding& binding, Document& document, const ValueInClip& read,
                      const std::function<const Clip*()>& owner) {
    // A control may show any function of the clip, so what counts is whether it would show something else.
    const auto valueWithout = [&document, read](const Clip& clip, const std::vector<ValueChange>& changes) {
        const Selection selection = selectionIn(clip, document);
        const auto usual = changes.empty() ? std::nullopt : read(withUsualValues(clip, changes), selection);
        return usual && usual != read(clip, selection) ? usual : std::nullopt;
    };
    binding.usual = [&document, valueWithout, owner] {
        const Clip& clip = *(owner ? owner() : document.clip());
        return valueWithout(clip, shownChanges(document.project(), clip.name));
    };
    binding.reset = [&document, valueWithout, owner, label = binding.field.label] {
        resetClips(document, owner ? QStringList{owner()->name} : document.selection().allClips(),
                   Text::tr("Reset %1").arg(label.toLower()), [&](const Clip& clip, const ValueChange& change) {
                       return valueWithout(clip, {change}).has_value();
                   });
    };
}

QString kindLabel(const Clip& clip) {
    return clip.isEffect() ? Text::tr("Effect") : kindChoices()[static_cast<std::size_t>(clip.kind())].label;
}

Binding withClipOptions(const Document& document, Binding binding) {
    binding.options = [&document] { return optionsNamed(usableClips(document)); };
    return binding;
}

Binding withNoneOption(Binding binding, const QString& label) {
    binding.options = [label, others = binding.options] {
        std::vector<Option> options = others();
        options.insert(options.begin(), {"", label});
        return options;
    };
    return binding;
}

Binding clipChooser(const Document& document, const FieldInfo& field, const std::function<bool()>& shown,
                    const std::function<void(const QString&)>& picked) {
    Binding binding{field, [] { return QString(); },
                    [picked](const QVariant& name) {
                        if (!name.toString().isEmpty())
                            picked(name.toString());
                    },
                    shown};
    binding.field.type = FieldType::ClipName;
    binding.options = [&document] {
        std::vector<Option> options = optionsNamed(usableParts(document));
        options.insert(options.begin(),
                       {"", options.empty() ? Text::tr("No other clips") : Text::tr("Choose a clip…")});
        return options;
    };
    return binding;
}

void addNote(Section* section, const char* role, const std::function<QString()>& text) {
    QLabel* label = makeLabel({}, role);
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a long path must not widen the panel
    section->addWide({label, [=] { label->setText(text()); }}, [text] { return !text().isEmpty(); });
}

void addRows(Section* section, const std::function<std::size_t()>& count,
             const std::function<FieldEditor(std::size_t)>& makeRow) {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    const auto rows = std::make_shared<std::vector<FieldEditor>>();
    const auto refresh = [=] {
        while (rows->size() < count())
            layout->addWidget(rows->emplace_back(makeRow(rows->size())).widget);
        for (std::size_t index = 0; index < rows->size(); ++index) {
            (*rows)[index].widget->setVisible(index < count());
            if (index < count())
                (*rows)[index].refresh();
        }
    };
    section->addWide({list, refresh}, [count] { return count() > 0; });
}

} // namespace arcsketch
