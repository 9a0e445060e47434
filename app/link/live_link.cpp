#include "app/link/live_link.h"

#include "app/link/game_connection.h"
#include "core/base/error.h"

#include <QNetworkProxy>
#include <QTcpServer>

namespace arcsketch {

namespace {

/// Each game may have a backlog, so their number bounds the link's memory.
constexpr int mostGames = 64;

} // namespace

LiveLink::LiveLink(QObject* parent, std::chrono::milliseconds patience)
    : QObject(parent), server_(new QTcpServer(this)), patience_(patience) {
    server_->setProxy(QNetworkProxy::NoProxy);
    connect(server_, &QTcpServer::newConnection, this, &LiveLink::acceptGames);
}

LiveLink::~LiveLink() {
    blockSignals(true);
    stop();
}

void LiveLink::listen(quint16 port) {
    stop();
    if (!server_->listen(QHostAddress::LocalHost, port)) {
        if (server_->serverError() == QAbstractSocket::AddressInUseError)
            throw Error(tr("port %1 is in use by another program; close that, or choose another port").arg(port));
        throw Error(tr("cannot listen on port %1: %2").arg(port).arg(server_->errorString()));
    }
    emit statusChanged();
}

void LiveLink::stop() {
    if (!isListening())
        return;
    server_->close();
    while (!games_.isEmpty())
        games_.last()->drop();
    emit statusChanged();
}

bool LiveLink::isListening() const {
    return server_->isListening();
}

quint16 LiveLink::port() const {
    return server_->serverPort();
}

QStringList LiveLink::games() const {
    QStringList addresses;
    for (const GameConnection* game : games_)
        addresses << game->address();
    return addresses;
}

void LiveLink::publish(const QByteArray& exportLine, const QStringList& clipNames) {
    clipNames_ = {clipNames.begin(), clipNames.end()};
    const QByteArray line = "clips " + exportLine;
    if (std::exchange(clipsLine_, line) != line)
        broadcast(line);
}

void LiveLink::acceptGames() {
    while (QTcpSocket* socket = server_->nextPendingConnection()) {
        auto* game = new GameConnection(socket, patience_, this);
        if (games_.size() == mostGames) {
            game->sendError(tr("the limit of %1 games is reached").arg(mostGames));
            game->drop();
            continue;
        }
        games_ << game;
        connect(game, &GameConnection::received, this, [this, game](const QByteArray& line) { answer(game, line); });
        connect(game, &GameConnection::gone, this, [this, game] {
            games_.removeOne(game);
            emit statusChanged();
        });
        if (!clipsLine_.isEmpty())
            game->send(clipsLine_);
        emit statusChanged();
    }
}

void LiveLink::answer(GameConnection* game, const QByteArray& line) {
    AnimateRequest request;
    try {
        request = parseAnimate(line, clipNames_);
    } catch (const Error& error) {
        game->sendError(error.message());
        return;
    }
    broadcast(line, game);
    emit animateRequested(request);
}

void LiveLink::broadcast(const QByteArray& line, const GameConnection* except) {
    for (GameConnection* game : QList(games_)) // a copy, since sending may drop a game
        if (game != except)
            game->send(line);
}

} // namespace arcsketch
