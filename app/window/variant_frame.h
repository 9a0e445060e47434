#pragma once

#include "app/document/document.h"

#include <QWidget>

namespace arcsketch {

/// A coloured edge over the stage, with the name of the variant that is being edited. It is hidden while none is.
class VariantFrame : public QWidget {
    Q_OBJECT
public:
    VariantFrame(const Document& document, QWidget* stage);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
};

} // namespace arcsketch
