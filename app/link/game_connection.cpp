#include "app/link/game_connection.h"

#include <QRegularExpression>
#include <QTcpSocket>
#include <QWebSocket>

#include <algorithm>
#include <chrono>
#include <utility>

namespace arcsketch {

namespace {

// A game may be behind by this many bytes and this many exports.
constexpr qint64 backlogBytes = 8 << 20;
constexpr qint64 backlogExports = 4;

/// A message is held whole, so one of more bytes than this ends the connection.
constexpr qint64 longestMessage = 64 << 10;

void writeLine(QTcpSocket* socket, const QByteArray& line) {
    socket->write(line);
    socket->write("\n");
}

void writeLine(QWebSocket* socket, const QByteArray& line) {
    socket->sendTextMessage(QString::fromUtf8(line));
}

void hangUp(QTcpSocket* socket) {
    if (socket->state() == QAbstractSocket::ConnectedState)
        socket->flush();
    socket->abort();
}

void hangUp(QWebSocket* socket) {
    if (socket->state() == QAbstractSocket::ConnectedState)
        socket->close(QWebSocketProtocol::CloseCodeGoingAway);
    socket->abort();
}

/// Any web page can make a browser post lines to a port. The start decides, as a long address hides the line's end.
bool startsHttpRequest(const QByteArray& line) {
    static const QRegularExpression request(R"(^[A-Z]+ (/|\S+ HTTP/\d))");
    return request.match(QString::fromLatin1(line)).hasMatch();
}

} // namespace

template <class Socket>
void GameConnection::watch(Socket* socket, std::chrono::milliseconds patience) {
    address_ = peerOf(*socket);
    socket->setParent(this);
    stall_.setInterval(patience);
    connect(socket, &Socket::disconnected, this, &GameConnection::drop);
    connect(socket, &Socket::bytesWritten, this,
            [this, socket] { socket->bytesToWrite() > 0 ? stall_.start() : stall_.stop(); });
    // The editor itself may have been busy all that time, so the game gets one more chance.
    connect(&stall_, &QTimer::timeout, this, [this, socket] {
        if (!socket->flush())
            drop();
    });
}

GameConnection::GameConnection(QTcpSocket* socket, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), socket_(socket) {
    watch(socket, patience);
    socket->setReadBufferSize(longestLine); // so a flood gets one small turn of the event loop at a time
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
        while (!dropped_ && socket->bytesAvailable() > 0)
            receive(socket->readLine());
    });
}

GameConnection::GameConnection(QWebSocket* socket, std::chrono::milliseconds patience, QObject* parent)
    : QObject(parent), socket_(socket) {
    watch(socket, patience);
    socket->setMaxAllowedIncomingFrameSize(longestMessage);
    socket->setMaxAllowedIncomingMessageSize(longestMessage);
    socket->setReadBufferSize(longestMessage);
    connect(socket, &QWebSocket::binaryMessageReceived, this, &GameConnection::receiveMessage);
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this](const QString& message) { receiveMessage(message.toUtf8()); });
}

void GameConnection::send(const QByteArray& line) {
    longestSent_ = std::max<qint64>(longestSent_, line.size());
    const qint64 backlog = std::visit([](const auto* socket) { return socket->bytesToWrite(); }, socket_);
    if (backlog > backlogBytes + backlogExports * longestSent_)
        drop();
    if (dropped_)
        return;
    std::visit([&](auto* socket) { writeLine(socket, line); }, socket_);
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
    std::visit([](auto* socket) { hangUp(socket); }, socket_);
    deleteLater();
    emit gone();
}

void GameConnection::receive(const QByteArray& bytes) {
    partLine_ += bytes;
    const bool complete = partLine_.endsWith('\n');
    QByteArray line = partLine_.chopped(complete ? 1 : 0);
    if (line.endsWith('\r'))
        line.chop(1);
    if (std::holds_alternative<QTcpSocket*>(socket_) && !skippingLine_ && startsHttpRequest(line))
        drop();
    if (dropped_)
        return;
    if (line.size() > longestLine && !std::exchange(skippingLine_, true))
        sendError(tr("the line is longer than the limit of %1 KiB").arg(longestLine / 1024));
    if (complete || skippingLine_)
        partLine_.clear();
    if (complete && !std::exchange(skippingLine_, false))
        emit received(line);
}

/// A line end inside a message still ends a line, as it would for the games that it is passed on to.
void GameConnection::receiveMessage(const QByteArray& message) {
    for (const QByteArray& line : message.chopped(message.endsWith('\n') ? 1 : 0).split('\n'))
        receive(line + '\n');
}

} // namespace arcsketch
