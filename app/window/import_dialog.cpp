#include "app/window/import_dialog.h"

#include "app/style/icons.h"
#include "app/tools/overlay.h"
#include "app/widgets/controls.h"
#include "core/base/text.h"
#include "core/edits/folder_edits.h"
#include "core/edits/variant_edits.h"
#include "core/model/fields.h"
#include "core/model/references.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace arcsketch {

namespace {

constexpr QSize pictureSize{40, 26};

/// Its path, as paths from other programs seldom have telling names; or else its kind.
QIcon pictureOf(const Clip& clip, double density) {
    QPixmap picture(pictureSize * density);
    picture.setDevicePixelRatio(density);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect box = QRect({}, pictureSize).adjusted(3, 3, -3, -3);
    if (clip.hasPath()) {
        const QPainterPath line = overlay::outline(clip.as<Trajectory>()->path, View());
        const QRectF bounds = line.boundingRect();
        const double zoom =
            std::min(box.width() / std::max(bounds.width(), 1.0), box.height() / std::max(bounds.height(), 1.0));
        QTransform fit = QTransform::fromTranslate(pictureSize.width() / 2.0, pictureSize.height() / 2.0);
        fit.scale(zoom, zoom).translate(-bounds.center().x(), -bounds.center().y());
        painter.strokePath(fit.map(line), QPen(theme::accent, 1.2));
    } else {
        icon(clip.isEffect() ? "burst" : kindChoices()[clip.content.index()].key, theme::accent).paint(&painter, box);
    }
    painter.end();
    return picture;
}

/// Ticks what is wanted and what that needs. A clip that is needed cannot be left out.
class Chooser : public QListWidget {
public:
    explicit Chooser(const Project& offered) : offered_(offered) {
        setObjectName("importList");
        setIconSize(pictureSize);
        setUniformItemSizes(true);
        setTextElideMode(Qt::ElideMiddle);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const Clip* clip : listedClips(offered)) {
            auto* row = new QListWidgetItem(pictureOf(*clip, devicePixelRatio()), {}, this);
            row->setData(Qt::UserRole, clip->name);
            row->setFlags(Qt::ItemIsEnabled); // the whole row is the switch, rather than its box
            row->setToolTip(clip->folder.toHtmlEscaped());
        }
        connect(this, &QListWidget::itemClicked, this, &Chooser::toggle);
    }

    std::function<void(qsizetype count)> onChange;

    Project chosen() const { return extractWithVariants(offered_, wanted_); }

    void want(const QStringList& names) {
        wanted_ = names;
        const Project part = chosen();
        QSet<QString> included;
        QHash<QString, QString> users;
        for (const Shared<Clip>& clip : part.clips) {
            included << clip->name;
            for (const QString& used : referencesOf(*clip))
                users.insert(used, clip->name);
        }
        for (int index = 0; index < count(); ++index) {
            QListWidgetItem* row = item(index);
            const QString name = row->data(Qt::UserRole).toString();
            row->setCheckState(included.contains(name) ? Qt::Checked : Qt::Unchecked);
            row->setText(users.contains(name) ? Text::tr("%1   (comes with %2)").arg(name, users[name]) : name);
            row->setForeground(users.contains(name) ? theme::dim : theme::text);
        }
        onChange(included.size());
    }

    /// The clips that no other uses, and so all of them.
    void wantAll() {
        QSet<QString> used;
        for (const Shared<Clip>& clip : offered_.clips)
            for (const QString& name : referencesOf(*clip))
                used << name;
        QStringList names = offered_.clipNames(), roots = names;
        roots.removeIf([&](const QString& name) { return used.contains(name); });
        want(extractWithVariants(offered_, roots).clips.size() == offered_.clips.size() ? roots : names); // or a cycle
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Space && currentItem())
            toggle(currentItem());
        else
            QListWidget::keyPressEvent(event);
    }

private:
    void toggle(const QListWidgetItem* row) {
        QStringList names = wanted_;
        const QString name = row->data(Qt::UserRole).toString();
        if (!names.removeOne(name) && row->checkState() == Qt::Unchecked)
            names << name;
        want(names);
    }

    const Project& offered_;
    QStringList wanted_;
};

} // namespace

std::optional<Project> askWhichClips(QWidget* parent, const Project& offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Import"));
    auto* chooser = new Chooser(offered);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* import = buttons->addButton(Text::tr("Import"), QDialogButtonBox::AcceptRole);
    QPushButton* all = buttons->addButton(Text::tr("All"), QDialogButtonBox::ResetRole);
    QPushButton* none = buttons->addButton(Text::tr("None"), QDialogButtonBox::ResetRole);
    import->setDefault(true);
    all->setAutoDefault(false);
    none->setAutoDefault(false);
    QLabel* count = makeLabel({}, "dim");
    chooser->onChange = [=](qsizetype chosen) {
        count->setText(Text::tr("%1 of %2 chosen. A clip brings the clips and sprites that it needs.")
                           .arg(chosen)
                           .arg(chooser->count()));
        import->setEnabled(chosen > 0);
    };
    chooser->wantAll();
    QObject::connect(all, &QPushButton::clicked, chooser, &Chooser::wantAll);
    QObject::connect(none, &QPushButton::clicked, chooser, [chooser] { chooser->want({}); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(Text::tr("Which clips?"), "title"));
    layout->addWidget(chooser, 1);
    layout->addWidget(count);
    layout->addWidget(buttons);
    dialog.resize(440, 460);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Project chosen = chooser->chosen();
    return chosen.clips.size() == offered.clips.size() ? offered : chosen; // all of it has its spare sprites too
}

} // namespace arcsketch
