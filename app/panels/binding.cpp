#include "app/panels/binding.h"

#include "app/document/clip_commands.h"
#include "app/widgets/controls.h"

namespace arcsketch {

namespace {

std::vector<Option> usableOptions(const Document& document) {
    std::vector<Option> options;
    for (const QString& name : usableClips(document))
        options.push_back({name, name});
    return options;
}

} // namespace

QString kindLabel(const Clip& clip) {
    return clip.isEffect() ? Text::tr("Effect") : kindChoices()[static_cast<std::size_t>(clip.kind())].label;
}

Binding withClipOptions(const Document& document, Binding binding) {
    binding.options = [&document] { return usableOptions(document); };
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
        std::vector<Option> options;
        for (const QString& name : usableParts(document))
            options.push_back({name, name});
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
