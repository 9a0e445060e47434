#pragma once

#include "app/widgets/field_editors.h"

#include <QBoxLayout>
#include <QFrame>

namespace arcsketch {

/// A heading that folds, over rows of labelled fields. It is on show while any of its rows is.
class Section : public QFrame {
    Q_OBJECT
public:
    /// With no title it has no heading.
    explicit Section(const QString& title, QWidget* parent = nullptr);

    void add(const Binding& binding);
    /// With a swatch for `colour` at the end of the row, while that is on show too.
    void addWithSwatch(const Binding& binding, const Binding& colour);
    void addTiles(const Binding& binding, const std::vector<QIcon>& pictures, QSize pictureSize);
    /// A row with no label, as wide as the section.
    void addWide(const FieldEditor& editor, const std::function<bool()>& shown);
    /// A row that is one button.
    void addButton(QAction* action, const std::function<bool()>& shown);
    /// A cross at the end of the heading.
    void addRemoveButton(QAction* action);
    void refresh();

signals:
    /// A value has been set, whether or not it was taken.
    void edited();

private:
    struct Row {
        QWidget* widget;
        std::function<void()> refresh;
        std::function<bool()> shown;
    };

    Binding reporting(Binding binding);

    QHBoxLayout* headingLayout_ = nullptr;
    QVBoxLayout* rowLayout_;
    std::vector<Row> rows_;
    std::vector<std::function<void()>> headingMarks_; ///< of tiles, which have no label
};

} // namespace arcsketch
