#include "app/panels/clip_links.h"

#include "app/widgets/controls.h"

namespace arcsketch {

namespace {

constexpr auto allLink = "all";

QString linkTo(const QString& target, const QString& text) {
    return QString("<a href='%1' style='text-decoration: none'>%2</a>").arg(target, text.toHtmlEscaped());
}

} // namespace

ClipLinks::ClipLinks(Document& document, QString caption, QWidget* parent)
    : QLabel(parent), document_(document), caption_(std::move(caption)) {
    setProperty("role", "dim");
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 3);
    connect(this, &QLabel::linkActivated, this, &ClipLinks::follow, Qt::QueuedConnection); // it replaces the text
}

void ClipLinks::setNames(const QStringList& names) {
    if (std::exchange(names_, names) != names)
        layOut();
}

void ClipLinks::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    layOut();
}

void ClipLinks::layOut() {
    const QFontMetrics metrics = fontMetrics();
    const int forTheRest = metrics.horizontalAdvance(", +00");
    int room = width() - metrics.horizontalAdvance(caption_ + ' ') - 2;
    QStringList links;
    for (const QString& name : std::as_const(names_)) {
        const int own = room - (links.size() + 1 < names_.size() ? forTheRest : 0);
        if (!links.isEmpty() && metrics.horizontalAdvance(name) > own) {
            links << linkTo(allLink, QString("+%1").arg(names_.size() - links.size()));
            break;
        }
        links << linkTo(QString::number(links.size()), metrics.elidedText(name, Qt::ElideMiddle, own));
        room -= metrics.horizontalAdvance(name + ", ");
    }
    setText(caption_.toHtmlEscaped() + ' ' + (links.isEmpty() ? tr("nothing") : links.join(", ")));
}

void ClipLinks::follow(const QString& link) {
    if (link != allLink)
        return document_.selectClip(names_.value(link.toInt()));
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& name : std::as_const(names_))
        menu->addAction(literalLabel(name), this, [this, name] { document_.selectClip(name); });
    menu->popup(mapToGlobal(rect().topRight()));
}

} // namespace arcsketch
