#include "app/window/variant_menu.h"

#include "app/document/variant_commands.h"
#include "app/style/icons.h"
#include "app/widgets/controls.h"

#include <QInputDialog>
#include <QLineEdit>

namespace arcsketch {

VariantMenu::VariantMenu(Document& document, QWidget* window)
    : QMenu(tr("&Variants"), window), document_(document), separator_(addSeparator()) {
    setObjectName("variantMenu");
    setToolTipsVisible(true);
    addCommands();
    connect(&document, &Document::settled, this, &VariantMenu::refresh);
    refresh();
}

void VariantMenu::addCommands() {
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& run,
                            const std::function<bool()>& offered) {
        QAction* action = makeAction(this, spec, [run] {
            finishTyping(); // it was typed for the variant that is shown now
            run();
        });
        addAction(action);
        commands_.emplace_back(action, offered);
    };
    const auto shown = [this] { return document_.project().shownVariant; };
    const auto isShown = [shown] { return !shown().isEmpty(); };
    add(
        {"nextVariant", tr("Show the &Next Variant"), {}, {Qt::Key_V}},
        [this, shown] { choose(choices().value(choices().indexOf(shown()) + 1)); },
        [this] { return !document_.project().variants.empty(); });
    addSeparator();
    const QString help = tr("Values that you then set belong to it alone, and it has its own export");
    for (const auto& [key, name] : {std::pair("addHard", tr("hard")), std::pair("addEasy", tr("easy"))})
        add(
            {.name = key, .text = tr("Add Variant \"%1\"").arg(name), .help = help},
            [this, name] { addEmptyVariant(document_, name); },
            [this, name] { return !document_.project().findVariant(name); });
    add(
        {.name = "addVariant", .text = tr("&Add Another Variant…"), .help = help},
        [this] { askName(tr("Add a Variant"), {}, addEmptyVariant); }, [] { return true; });
    addSeparator();
    add(
        {"copyVariant", tr("&Copy This Variant…")},
        [this, shown] { askName(tr("Copy the Variant"), shown() + "-2", copyShownVariant); }, isShown);
    add(
        {"renameVariant", tr("&Rename This Variant…")},
        [this, shown] { askName(tr("Rename the Variant"), shown(), renameShownVariant); }, isShown);
    add({"deleteVariant", tr("&Delete This Variant")}, [this] { deleteShownVariant(document_); }, isShown);
}

QStringList VariantMenu::choices() const {
    QStringList names{QString()};
    for (const Variant& variant : document_.project().variants)
        names << variant.name;
    return names;
}

void VariantMenu::choose(const QString& name) {
    finishTyping();
    document_.showVariant(name);
}

void VariantMenu::refresh() {
    const QStringList names = choices();
    for (qsizetype index = choiceActions_.size(); index < names.size(); ++index) {
        choiceActions_ << makeToggle(this, {.name = QString("showVariant%1").arg(index)}, false,
                                     [this, index](bool) { choose(choices().value(index)); });
        insertAction(separator_, choiceActions_.last());
    }
    for (qsizetype index = 0; QAction* action : std::as_const(choiceActions_)) {
        action->setVisible(index < names.size() && names.size() > 1);
        action->setText(index == 0 ? tr("Original") : literalLabel(names.value(index)));
        action->setChecked(names.value(index++) == document_.project().shownVariant);
    }
    for (const auto& [action, offered] : commands_)
        action->setVisible(offered());
}

void VariantMenu::askName(const QString& title, const QString& suggestion, void (*command)(Document&, const QString&)) {
    QInputDialog dialog(parentWidget());
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("Name, such as a difficulty:"));
    dialog.setTextValue(suggestion);
    dialog.findChild<QLineEdit*>()->setObjectName("variantName");
    if (dialog.exec() == QDialog::Accepted)
        command(document_, dialog.textValue().trimmed());
}

QToolButton* VariantMenu::makeButton() {
    QToolButton* button = makeMenuButton("variants", {}, tr("Variants, such as easy and hard"), this);
    button->setObjectName("variantButton");
    button->setIconSize({16, 16});
    const auto follow = [this, button, drawn = std::optional<QString>()]() mutable {
        constexpr int widest = 64; // px of text
        const Project& project = document_.project();
        const bool isShown = !project.shownVariant.isEmpty();
        button->setHidden(project.clips.empty() && project.variants.empty());
        button->setToolButtonStyle(project.variants.empty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        if (std::exchange(drawn, project.shownVariant) == project.shownVariant)
            return;
        button->setText(isShown ? literalLabel(fontMetrics().elidedText(project.shownVariant, Qt::ElideRight, widest))
                                : tr("Original"));
        button->setIcon(arcsketch::icon("variants", isShown ? theme::stage : theme::dim));
        setRole(button, isShown ? "variant" : "");
    };
    button->hide(); // a window starts with no clips
    connect(&document_, &Document::settled, button, follow);
    return button;
}

} // namespace arcsketch
