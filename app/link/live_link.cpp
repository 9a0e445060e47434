#include "app/link/live_link.h"

#include "app/link/game_connection.h"
#include "core/base/error.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>
#include <QWebSocketCorsAuthenticator>
#include <QWebSocketServer>

#include <utility>

namespace arcsketch {

namespace {

/// Each game may have a backlog, so their number bounds the link's memory.
constexpr int mostGames = 64;

/// Browsers always name the page that connects. Any site can make its pages say "null", which has no host.
void checkOrigin(QWebSocketCorsAuthenticator* client) {
    const QString host = QUrl(client->origin(), QUrl::StrictMode).host();
    client->setAllowed(client->origin().isEmpty() || host == "localhost" || host == "127.0.0.1" || host == "::1");
}

void listenOnLoopback(QTcpServer& server, quint16 port) {
    server.close();
    server.setProxy(QNetworkProxy::NoProxy);
    if (server.listen(QHostAddress::LocalHost, port))
        return;
    if (server.serverError() == QAbstractSocket::AddressInUseError)
        throw Error(LiveLink::tr("port %1 is in use by another program; close that, or choose another port").arg(port));
    throw Error(LiveLink::tr("cannot listen on port %1: %2").arg(port).arg(server.errorString()));
}

} // namespace

LiveLink::LiveLink(QObject* parent, std::chrono::milliseconds patience)
    : QObject(parent), server_(new QTcpServer(this)), webServer_(new QTcpServer(this)), patience_(patience) {
    connect(server_, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* socket = server_->nextPendingConnection())
            admit(new GameConnection(socket, patience_, this));
    });

    // It does not listen itself, as it cannot tell why that failed.
    auto* handshakes = new QWebSocketServer({}, QWebSocketServer::NonSecureMode, this);
    connect(webServer_, &QTcpServer::newConnection, this, [this, handshakes] {
        while (QTcpSocket* socket = webServer_->nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            handshakes->handleConnection(socket);
            QTimer::singleShot(patience_, socket, [this, socket] {
                if (!games().contains(peerOf(*socket)))
                    socket->abort();
            });
        }
    });
    connect(handshakes, &QWebSocketServer::originAuthenticationRequired, this, checkOrigin);
    connect(handshakes, &QWebSocketServer::newConnection, this, [this, handshakes] {
        while (QWebSocket* socket = handshakes->nextPendingConnection()) {
            auto* game = new GameConnection(socket, patience_, this);
            webServer_->isListening() ? admit(game) : game->drop(); // its handshake may have outlasted the port
        }
    });
}

LiveLink::~LiveLink() {
    blockSignals(true);
    stop();
}

void LiveLink::listen(quint16 port) {
    listenOnLoopback(*server_, port);
    emit statusChanged();
}

void LiveLink::listenWeb(quint16 port) {
    listenOnLoopback(*webServer_, port);
    emit statusChanged();
}

void LiveLink::stop() {
    server_->close();
    webServer_->close();
    while (!games_.isEmpty())
        games_.last()->drop();
    emit statusChanged();
}

bool LiveLink::isListening() const {
    return server_->isListening() || webServer_->isListening();
}

quint16 LiveLink::port() const {
    return server_->serverPort();
}

quint16 LiveLink::webPort() const {
    return webServer_->serverPort();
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

void LiveLink::admit(GameConnection* game) {
    if (games_.size() == mostGames) {
        game->sendError(tr("the limit of %1 games is reached").arg(mostGames));
        game->drop();
        return;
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
