#include "app/link/game_connection.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace arcsketch {

namespace {

// A game may be behind by this many bytes and this many exports.
constexpr qint64 backlogBytes = 8 << 20;
constexpr qint64 backlogExports = 4;

} // namespace

GameConnection::GameConnection(QTcpSocket* socket, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), socket_(socket),
      address_(socket->peerAddress().toString() + ':' + QString::number(socket->peerPort())) {
    socket->setParent(this);
    socket->setReadBufferSize(longestLine); // so a flood gets one small turn of the event loop at a time
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    stall_.setInterval(patience);

    connect(socket, &QTcpSocket::readyRead, this, &GameConnection::readLines);
    connect(socket, &QTcpSocket::disconnected, this, &GameConnection::drop);
    connect(socket, &QTcpSocket::bytesWritten, this,
            [this] { socket_->bytesToWrite() > 0 ? stall_.start() : stall_.stop(); });
    // The editor itself may have been busy all that time, so the game gets one more chance.
    connect(&stall_, &QTimer::timeout, this, [this] {
        if (!socket_->flush())
            drop();
    });
}

void GameConnection::send(const QByteArray& line) {
    longestSent_ = std::max<qint64>(longestSent_, line.size());
    if (socket_->bytesToWrite() > backlogBytes + backlogExports * longestSent_)
        drop();
    if (dropped_)
        return;
    socket_->write(line);
    socket_->write("\n");
    if (!stall_.isActive())
        stall_.start();
}

void GameConnection::sendError(const QString& text) {
    static const QRegularExpression lineBreaking(R"([\p{Cc}\p{Zl}\p{Zp}])");
    send("error " + QString(text).replace(lineBreaking, " ").toUtf8());
}

void GameConnection::drop() {
    if (std::exchange(dropped_, true))
        return;
    if (socket_->state() == QAbstractSocket::ConnectedState)
        socket_->flush();
    socket_->abort();
    deleteLater();
    emit gone();
}

void GameConnection::readLines() {
    while (!dropped_ && socket_->bytesAvailable() > 0) {
        partLine_ += socket_->readLine();
        const bool complete = partLine_.endsWith('\n');
        QByteArray line = partLine_.chopped(complete ? 1 : 0);
        if (line.endsWith('\r'))
            line.chop(1);
        if (line.size() > longestLine && !std::exchange(skippingLine_, true))
            sendError(tr("the line is longer than the limit of %1 KiB").arg(longestLine / 1024));
        if (complete || skippingLine_)
            partLine_.clear();
        if (complete && !std::exchange(skippingLine_, false))
            emit received(line);
    }
}

} // namespace arcsketch
